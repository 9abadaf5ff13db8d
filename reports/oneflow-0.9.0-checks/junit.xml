<?xml version="1.0" encoding="utf-8"?>
<testsuites name="compat">
  <testsuite name="checks" tests="1" failures="1" errors="0" skipped="0" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="checks" name="optimizers" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.ASGD:missing, torch.optim.Adadelta:raises:maximize, torch.optim.Adafactor:missing, torch.optim.Adagrad:signature:maximize, torch.optim.Adagrad:wrong-output:default-lr, torch.optim.Adam:signature:maximize, torch.optim.AdamW:signature:maximize, torch.optim.AdamW:wrong-output:default-weight_decay, torch.optim.Adamax:missing, torch.optim.LBFGS:missing, torch.optim.Muon:missing, torch.optim.NAdam:missing, torch.optim.RAdam:missing, torch.optim.RMSprop:raises:momentum, torch.optim.RMSprop:signature:maximize, torch.optim.RMSprop:wrong-output:default-lr, torch.optim.RMSprop:wrong-output:formula-eps, torch.optim.Rprop:missing, torch.optim.SGD:wrong-output:formula-dampening+momentum, torch.optim.SGD:wrong-output:formula-maximize, torch.optim.lr_scheduler.CyclicLR:missing, torch.optim.lr_scheduler.OneCycleLR:missing, torch.optim.lr_scheduler.PolynomialLR:signature">torch.optim.ASGD:missing: torch.optim.ASGD does not exist
torch.optim.ASGD([&lt;3x4&gt;])
repro/torch_optim_ASGD_missing_50d43c18.py
torch.optim.Adadelta:raises:maximize: AssertionError: In Graph Mode, weight decay has been added to Variable, it cause different result with Eager Mode when maximize = True
torch.optim.Adadelta([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adadelta_raises_maximize_50dc5928.py
torch.optim.Adafactor:missing: torch.optim.Adafactor does not exist
torch.optim.Adafactor([&lt;3x4&gt;])
repro/torch_optim_Adafactor_missing_b8bfaa9f.py
torch.optim.Adagrad:signature:maximize: TypeError: Adagrad.__init__() got an unexpected keyword argument 'maximize'
torch.optim.Adagrad([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adagrad_signature_maximize_20120502.py
torch.optim.Adagrad:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 9.0e-01
torch.optim.Adagrad([&lt;3x4&gt;], lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10)
repro/torch_optim_Adagrad_wrong_output_default_lr_12e7c1a0.py
torch.optim.Adam:signature:maximize: TypeError: Adam.__init__() got an unexpected keyword argument 'maximize'
torch.optim.Adam([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adam_signature_maximize_7d9a60cd.py
torch.optim.AdamW:signature:maximize: TypeError: AdamW.__init__() got an unexpected keyword argument 'maximize'
torch.optim.AdamW([&lt;3x4&gt;], maximize=True)
repro/torch_optim_AdamW_signature_maximize_61b5d226.py
torch.optim.AdamW:wrong-output:default-weight_decay: another default for weight_decay, which is 0.01 in PyTorch: the updates are off by 1.4e-02
torch.optim.AdamW([&lt;3x4&gt;], lr=0.001, betas=(0.9, 0.999), eps=1e-08)
repro/torch_optim_AdamW_wrong_output_default_weight_decay_a88dd340.py
torch.optim.Adamax:missing: torch.optim.Adamax does not exist
torch.optim.Adamax([&lt;3x4&gt;])
repro/torch_optim_Adamax_missing_c5281190.py
torch.optim.LBFGS:missing: torch.optim.LBFGS does not exist
torch.optim.LBFGS([&lt;3x4&gt;])
repro/torch_optim_LBFGS_missing_b6f5b6d6.py
torch.optim.Muon:missing: torch.optim.Muon does not exist
torch.optim.Muon([&lt;3x4&gt;])
repro/torch_optim_Muon_missing_f044bae1.py
torch.optim.NAdam:missing: torch.optim.NAdam does not exist
torch.optim.NAdam([&lt;3x4&gt;])
repro/torch_optim_NAdam_missing_96199340.py
torch.optim.RAdam:missing: torch.optim.RAdam does not exist
torch.optim.RAdam([&lt;3x4&gt;])
repro/torch_optim_RAdam_missing_4caf5b30.py
torch.optim.RMSprop:raises:momentum: AssertionError: Not support momentum greater than zeros now!
torch.optim.RMSprop([&lt;3x4&gt;], momentum=0.1)
repro/torch_optim_RMSprop_raises_momentum_c4549a9e.py
torch.optim.RMSprop:signature:maximize: TypeError: RMSprop.__init__() got an unexpected keyword argument 'maximize'
torch.optim.RMSprop([&lt;3x4&gt;], maximize=True)
repro/torch_optim_RMSprop_signature_maximize_ac1a965a.py
torch.optim.RMSprop:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 8.9e-01
torch.optim.RMSprop([&lt;3x4&gt;], alpha=0.99, eps=1e-08, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_default_lr_2175de64.py
torch.optim.RMSprop:wrong-output:formula-eps: another formula for eps: the updates are off by 6.5e-02
torch.optim.RMSprop([&lt;3x4&gt;], lr=0.009999999776482582, alpha=0.9900000095367432, eps=9.99999993922529e-09, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_formula_eps_1967e4de.py
torch.optim.Rprop:missing: torch.optim.Rprop does not exist
torch.optim.Rprop([&lt;3x4&gt;])
repro/torch_optim_Rprop_missing_c28f8f4c.py
torch.optim.SGD:wrong-output:formula-dampening+momentum: another formula for dampening+momentum: the updates are off by 1.7e-01
torch.optim.SGD([&lt;3x4&gt;], momentum=0.8999999761581421, dampening=0.5, lr=0.0010000000474974513, weight_decay=0)
repro/torch_optim_SGD_wrong_output_formula_dampening_momentum_64b2e74f.py
torch.optim.SGD:wrong-output:formula-maximize: another formula for maximize: the updates are off by 2.1e+00
torch.optim.SGD([&lt;3x4&gt;], weight_decay=0.10000000149011612, maximize=True, lr=0.0010000000474974513, momentum=0, dampening=0)
repro/torch_optim_SGD_wrong_output_formula_maximize_decb720b.py
torch.optim.lr_scheduler.CyclicLR:missing: torch.optim.lr_scheduler.CyclicLR does not exist
torch.optim.lr_scheduler.CyclicLR(base_lr=0.0625, max_lr=0.25, step_size_up=3, cycle_momentum=False)
repro/torch_optim_lr_scheduler_CyclicLR_missing_46279974.py
torch.optim.lr_scheduler.OneCycleLR:missing: torch.optim.lr_scheduler.OneCycleLR does not exist
torch.optim.lr_scheduler.OneCycleLR(max_lr=0.25, total_steps=16, cycle_momentum=False)
repro/torch_optim_lr_scheduler_OneCycleLR_missing_b859189a.py
torch.optim.lr_scheduler.PolynomialLR:signature: TypeError: PolynomialLR.__init__() got an unexpected keyword argument 'total_iters'
torch.optim.lr_scheduler.PolynomialLR(total_iters=10, power=2.0)
repro/torch_optim_lr_scheduler_PolynomialLR_signature_447ec89e.py</failure>
    </testcase>
  </testsuite>
  <testsuite name="models" tests="1" failures="0" errors="0" skipped="0" time="49.840">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="models" name="resnet18" time="49.840" />
  </testsuite>
  <testsuite name="models.graph" tests="1" failures="0" errors="0" skipped="0" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="models.graph" name="resnet18" time="0.000" />
  </testsuite>
  <testsuite name="models.port" tests="1" failures="0" errors="0" skipped="0" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="models.port" name="resnet18" time="0.000" />
  </testsuite>
  <testsuite name="models.second-order" tests="1" failures="1" errors="0" skipped="0" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="models.second-order" name="resnet18" time="0.000">
      <failure type="blocked" message="blocked: Exception: The gradient function for op normalization_grad is not found. Please check whether it has been implemented and registered correctly.">torch.nn.BatchNorm2d:raises:second-order: Exception: The gradient function for op normalization_grad is not found. Please check whether it has been implemented and registered correctly.
torch.nn.BatchNorm2d(8)(&lt;4x8x8x8&gt;)
torchvision/models/resnet.py:269 in bn1
repro/torch_nn_BatchNorm2d_raises_second_order_e7c6c1fa.py</failure>
    </testcase>
  </testsuite>
  <testsuite name="operators.optimizers" tests="56" failures="29" errors="0" skipped="2" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="operators.optimizers" name="torch.nn.utils.clip_grad_norm_" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.nn.utils.clip_grad_value_" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.ASGD" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.ASGD:missing">torch.optim.ASGD:missing: torch.optim.ASGD does not exist
torch.optim.ASGD([&lt;3x4&gt;])
repro/torch_optim_ASGD_missing_50d43c18.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adadelta" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adadelta(maximize)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adadelta:raises:maximize">torch.optim.Adadelta:raises:maximize: AssertionError: In Graph Mode, weight decay has been added to Variable, it cause different result with Eager Mode when maximize = True
torch.optim.Adadelta([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adadelta_raises_maximize_50dc5928.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adadelta(maximize, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adadelta:raises:maximize">torch.optim.Adadelta:raises:maximize: AssertionError: In Graph Mode, weight decay has been added to Variable, it cause different result with Eager Mode when maximize = True
torch.optim.Adadelta([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adadelta_raises_maximize_50dc5928.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adadelta(rho, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adadelta(weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adafactor" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adafactor:missing">torch.optim.Adafactor:missing: torch.optim.Adafactor does not exist
torch.optim.Adafactor([&lt;3x4&gt;])
repro/torch_optim_Adafactor_missing_b8bfaa9f.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adagrad" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.Adagrad:wrong-output:default-lr">torch.optim.Adagrad:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 9.0e-01
torch.optim.Adagrad([&lt;3x4&gt;], lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10)
repro/torch_optim_Adagrad_wrong_output_default_lr_12e7c1a0.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adagrad(initial_accumulator_value, weight_decay)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.Adagrad:wrong-output:default-lr">torch.optim.Adagrad:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 9.0e-01
torch.optim.Adagrad([&lt;3x4&gt;], lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10)
repro/torch_optim_Adagrad_wrong_output_default_lr_12e7c1a0.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adagrad(lr_decay, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adagrad(maximize, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adagrad:signature:maximize">torch.optim.Adagrad:signature:maximize: TypeError: Adagrad.__init__() got an unexpected keyword argument 'maximize'
torch.optim.Adagrad([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adagrad_signature_maximize_20120502.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adagrad(weight_decay)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.Adagrad:wrong-output:default-lr">torch.optim.Adagrad:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 9.0e-01
torch.optim.Adagrad([&lt;3x4&gt;], lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10)
repro/torch_optim_Adagrad_wrong_output_default_lr_12e7c1a0.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adam" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adam(amsgrad, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adam(maximize, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adam:signature:maximize">torch.optim.Adam:signature:maximize: TypeError: Adam.__init__() got an unexpected keyword argument 'maximize'
torch.optim.Adam([&lt;3x4&gt;], maximize=True)
repro/torch_optim_Adam_signature_maximize_7d9a60cd.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Adam(weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.AdamW" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.AdamW:wrong-output:default-weight_decay">torch.optim.AdamW:wrong-output:default-weight_decay: another default for weight_decay, which is 0.01 in PyTorch: the updates are off by 1.4e-02
torch.optim.AdamW([&lt;3x4&gt;], lr=0.001, betas=(0.9, 0.999), eps=1e-08)
repro/torch_optim_AdamW_wrong_output_default_weight_decay_a88dd340.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.AdamW(amsgrad, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.AdamW(maximize, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.AdamW:signature:maximize">torch.optim.AdamW:signature:maximize: TypeError: AdamW.__init__() got an unexpected keyword argument 'maximize'
torch.optim.AdamW([&lt;3x4&gt;], maximize=True)
repro/torch_optim_AdamW_signature_maximize_61b5d226.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.AdamW(weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.Adamax" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Adamax:missing">torch.optim.Adamax:missing: torch.optim.Adamax does not exist
torch.optim.Adamax([&lt;3x4&gt;])
repro/torch_optim_Adamax_missing_c5281190.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.LBFGS" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.LBFGS:missing">torch.optim.LBFGS:missing: torch.optim.LBFGS does not exist
torch.optim.LBFGS([&lt;3x4&gt;])
repro/torch_optim_LBFGS_missing_b6f5b6d6.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Muon" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Muon:missing">torch.optim.Muon:missing: torch.optim.Muon does not exist
torch.optim.Muon([&lt;3x4&gt;])
repro/torch_optim_Muon_missing_f044bae1.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.NAdam" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.NAdam:missing">torch.optim.NAdam:missing: torch.optim.NAdam does not exist
torch.optim.NAdam([&lt;3x4&gt;])
repro/torch_optim_NAdam_missing_96199340.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RAdam" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.RAdam:missing">torch.optim.RAdam:missing: torch.optim.RAdam does not exist
torch.optim.RAdam([&lt;3x4&gt;])
repro/torch_optim_RAdam_missing_4caf5b30.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.RMSprop:wrong-output:default-lr, torch.optim.RMSprop:wrong-output:formula-eps">torch.optim.RMSprop:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 8.9e-01
torch.optim.RMSprop([&lt;3x4&gt;], alpha=0.99, eps=1e-08, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_default_lr_2175de64.py
torch.optim.RMSprop:wrong-output:formula-eps: another formula for eps: the updates are off by 6.5e-02
torch.optim.RMSprop([&lt;3x4&gt;], lr=0.009999999776482582, alpha=0.9900000095367432, eps=9.99999993922529e-09, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_formula_eps_1967e4de.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(centered, maximize, momentum, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.RMSprop:signature:maximize">torch.optim.RMSprop:signature:maximize: TypeError: RMSprop.__init__() got an unexpected keyword argument 'maximize'
torch.optim.RMSprop([&lt;3x4&gt;], maximize=True)
repro/torch_optim_RMSprop_signature_maximize_ac1a965a.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(centered, momentum, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.RMSprop:raises:momentum">torch.optim.RMSprop:raises:momentum: AssertionError: Not support momentum greater than zeros now!
torch.optim.RMSprop([&lt;3x4&gt;], momentum=0.1)
repro/torch_optim_RMSprop_raises_momentum_c4549a9e.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(centered, weight_decay)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.RMSprop:wrong-output:default-lr, torch.optim.RMSprop:wrong-output:formula-eps">torch.optim.RMSprop:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 8.9e-01
torch.optim.RMSprop([&lt;3x4&gt;], alpha=0.99, eps=1e-08, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_default_lr_2175de64.py
torch.optim.RMSprop:wrong-output:formula-eps: another formula for eps: the updates are off by 6.5e-02
torch.optim.RMSprop([&lt;3x4&gt;], lr=0.009999999776482582, alpha=0.9900000095367432, eps=9.99999993922529e-09, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_formula_eps_1967e4de.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(maximize)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.RMSprop:signature:maximize">torch.optim.RMSprop:signature:maximize: TypeError: RMSprop.__init__() got an unexpected keyword argument 'maximize'
torch.optim.RMSprop([&lt;3x4&gt;], maximize=True)
repro/torch_optim_RMSprop_signature_maximize_ac1a965a.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(maximize, weight_decay)" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.RMSprop:signature:maximize">torch.optim.RMSprop:signature:maximize: TypeError: RMSprop.__init__() got an unexpected keyword argument 'maximize'
torch.optim.RMSprop([&lt;3x4&gt;], maximize=True)
repro/torch_optim_RMSprop_signature_maximize_ac1a965a.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.RMSprop(weight_decay)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.RMSprop:wrong-output:default-lr, torch.optim.RMSprop:wrong-output:formula-eps">torch.optim.RMSprop:wrong-output:default-lr: another default for lr, which is 0.01 in PyTorch: the updates are off by 8.9e-01
torch.optim.RMSprop([&lt;3x4&gt;], alpha=0.99, eps=1e-08, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_default_lr_2175de64.py
torch.optim.RMSprop:wrong-output:formula-eps: another formula for eps: the updates are off by 6.5e-02
torch.optim.RMSprop([&lt;3x4&gt;], lr=0.009999999776482582, alpha=0.9900000095367432, eps=9.99999993922529e-09, weight_decay=0, momentum=0)
repro/torch_optim_RMSprop_wrong_output_formula_eps_1967e4de.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.Rprop" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.Rprop:missing">torch.optim.Rprop:missing: torch.optim.Rprop does not exist
torch.optim.Rprop([&lt;3x4&gt;])
repro/torch_optim_Rprop_missing_c28f8f4c.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.SGD" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SGD(changing lr, momentum)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SGD(dampening, momentum)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.SGD:wrong-output:formula-dampening+momentum">torch.optim.SGD:wrong-output:formula-dampening+momentum: another formula for dampening+momentum: the updates are off by 1.7e-01
torch.optim.SGD([&lt;3x4&gt;], momentum=0.8999999761581421, dampening=0.5, lr=0.0010000000474974513, weight_decay=0)
repro/torch_optim_SGD_wrong_output_formula_dampening_momentum_64b2e74f.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.SGD(maximize, weight_decay)" time="0.000">
      <failure type="wrong" message="wrong: torch.optim.SGD:wrong-output:formula-maximize">torch.optim.SGD:wrong-output:formula-maximize: another formula for maximize: the updates are off by 2.1e+00
torch.optim.SGD([&lt;3x4&gt;], weight_decay=0.10000000149011612, maximize=True, lr=0.0010000000474974513, momentum=0, dampening=0)
repro/torch_optim_SGD_wrong_output_formula_maximize_decb720b.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.SGD(momentum)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SGD(momentum, nesterov, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SGD(momentum, weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SGD(weight_decay)" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.SparseAdam" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: SparseAdam does not support dense gradients, please consider Adam instead" />
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.SparseAdam(maximize)" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: SparseAdam does not support dense gradients, please consider Adam instead" />
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.ConstantLR" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.CosineAnnealingLR" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.CosineAnnealingWarmRestarts" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.CyclicLR" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.lr_scheduler.CyclicLR:missing">torch.optim.lr_scheduler.CyclicLR:missing: torch.optim.lr_scheduler.CyclicLR does not exist
torch.optim.lr_scheduler.CyclicLR(base_lr=0.0625, max_lr=0.25, step_size_up=3, cycle_momentum=False)
repro/torch_optim_lr_scheduler_CyclicLR_missing_46279974.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.ExponentialLR" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.LinearLR" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.MultiStepLR" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.OneCycleLR" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.lr_scheduler.OneCycleLR:missing">torch.optim.lr_scheduler.OneCycleLR:missing: torch.optim.lr_scheduler.OneCycleLR does not exist
torch.optim.lr_scheduler.OneCycleLR(max_lr=0.25, total_steps=16, cycle_momentum=False)
repro/torch_optim_lr_scheduler_OneCycleLR_missing_b859189a.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.PolynomialLR" time="0.000">
      <failure type="blocked" message="blocked: torch.optim.lr_scheduler.PolynomialLR:signature">torch.optim.lr_scheduler.PolynomialLR:signature: TypeError: PolynomialLR.__init__() got an unexpected keyword argument 'total_iters'
torch.optim.lr_scheduler.PolynomialLR(total_iters=10, power=2.0)
repro/torch_optim_lr_scheduler_PolynomialLR_signature_447ec89e.py</failure>
    </testcase>
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.ReduceLROnPlateau" time="0.000" />
    <testcase classname="operators.optimizers" name="torch.optim.lr_scheduler.StepLR" time="0.000" />
  </testsuite>
  <testsuite name="operators.second-order" tests="9" failures="1" errors="0" skipped="0" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130, torchvision 0.26.0, timm 1.0.32, flowvision 0.2.1" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0, steps 3" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Checks" value="graph, optimizers, port, second-order" />
      <property name="Started" value="2026-12-31T12:16:41+00:00, took 76.4 s" />
      <property name="Models" value="1 pass" />
      <property name="Operators" value="1 wrong, 13 pass" />
      <property name="Findings" value="47, 7 of them silent wrong numbers" />
    </properties>
    <testcase classname="operators.second-order" name="torch.Tensor.__iadd__" time="0.000" />
    <testcase classname="operators.second-order" name="torch.flatten" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.AdaptiveAvgPool2d" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.BatchNorm2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.BatchNorm2d:raises:second-order">torch.nn.BatchNorm2d:raises:second-order: Exception: The gradient function for op normalization_grad is not found. Please check whether it has been implemented and registered correctly.
torch.nn.BatchNorm2d(8)(&lt;4x8x8x8&gt;)
torchvision/models/resnet.py:269 in bn1
repro/torch_nn_BatchNorm2d_raises_second_order_e7c6c1fa.py</failure>
    </testcase>
    <testcase classname="operators.second-order" name="torch.nn.Conv2d" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.CrossEntropyLoss" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.Linear" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.MaxPool2d" time="0.000" />
    <testcase classname="operators.second-order" name="torch.nn.ReLU" time="0.000" />
  </testsuite>
</testsuites>
