<?xml version="1.0" encoding="utf-8"?>
<testsuites name="compat">
  <testsuite name="operators" tests="747" failures="535" errors="0" skipped="25" time="0.000">
    <properties>
      <property name="Candidate" value="oneflow 0.9.0" />
      <property name="Reference" value="torch 2.11.0+cu130" />
      <property name="Device" value="cpu" />
      <property name="Settings" value="seed 0" />
      <property name="Limits" value="float64: 1e-05; float64, one call: 1e-06; float32, at least: 0.0002" />
      <property name="Flags" value="none" />
      <property name="Started" value="2026-12-31T12:11:07+00:00, took 221 s" />
      <property name="Operators" value="43 wrong, 492 blocked, 25 invalid, 187 pass" />
      <property name="Findings" value="580, 49 of them silent wrong numbers" />
    </properties>
    <testcase classname="operators" name="torch.H" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.H:missing">torch.Tensor.H:missing: torch.Tensor.H does not exist
&lt;10x10&gt;.H
PyTorch's samples
repro/torch_Tensor_H_missing_077281d0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.T" time="0.000" />
    <testcase classname="operators" name="torch.__getitem__" time="0.000" />
    <testcase classname="operators" name="torch.__radd__" time="0.000" />
    <testcase classname="operators" name="torch.__rand__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__rand__:wrong-output">torch.Tensor.__rand__:wrong-output: outputs[0]: off by 8.2e-01, but should be within 1e-12
&lt;int64 5&gt; &amp; &lt;int64 5x1&gt;
PyTorch's samples
repro/torch_Tensor_rand_wrong_output_64c07f33.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rdiv__" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.__rdiv__:missing">torch.Tensor.__rdiv__:missing: torch.Tensor.__rdiv__ does not exist
&lt;5x1&gt;.__rdiv__(&lt;5&gt;)
PyTorch's samples
repro/torch_Tensor_rdiv_missing_606a6d9c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rmatmul__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__rmatmul__:aborts, torch.Tensor.__rmatmul__:raises, torch.Tensor.__rmatmul__:wrong-output">torch.Tensor.__rmatmul__:aborts: Check failed: index &gt;= 0 (-1 vs. 0)
&lt;10&gt; @ &lt;5x5x10x5&gt;
PyTorch's samples
repro/torch_Tensor_rmatmul_aborts_e868c11c.py
torch.Tensor.__rmatmul__:raises: RuntimeError: (1 vs 2)
&lt;20&gt; @ &lt;20&gt;
PyTorch's samples
repro/torch_Tensor_rmatmul_raises_b6b7290a.py
torch.Tensor.__rmatmul__:wrong-output: outputs[0]: off by 1.4e-01, but should be within 2e-04
&lt;5x0&gt; @ &lt;0x10&gt;
PyTorch's samples</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rmod__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__rmod__:wrong-output">torch.Tensor.__rmod__:wrong-output: outputs[0]: off by 1.2e+00, but should be within 2e-04
&lt;5&gt; % &lt;5x1&gt;
PyTorch's samples
repro/torch_Tensor_rmod_wrong_output_a236429c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rmul__" time="0.000" />
    <testcase classname="operators" name="torch.__ror__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__ror__:wrong-output">torch.Tensor.__ror__:wrong-output: outputs[0]: off by 9.1e-01, but should be within 1e-12
&lt;int64 5&gt; | &lt;int64 5x1&gt;
PyTorch's samples
repro/torch_Tensor_ror_wrong_output_2dc51a33.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rpow__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__rpow__:wrong-gradient">torch.Tensor.__rpow__:wrong-gradient: x0.grad: got 0 NaN or infinite values, but should have 113
&lt;5x10x5&gt; ** &lt;5x10x5&gt;
PyTorch's samples
repro/torch_Tensor_rpow_wrong_gradient_9f93485d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.__rsub__" time="0.000" />
    <testcase classname="operators" name="torch.__rxor__" time="0.000">
      <failure type="wrong" message="wrong: torch.Tensor.__rxor__:wrong-output">torch.Tensor.__rxor__:wrong-output: outputs[0]: off by 9.6e-01, but should be within 1e-12
&lt;int64 5&gt; ^ &lt;int64 5x1&gt;
PyTorch's samples
repro/torch_Tensor_rxor_wrong_output_72aa3c2f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._batch_norm_with_update" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch._chunk_cat" time="0.000">
      <failure type="blocked" message="blocked: torch._chunk_cat:missing">torch._chunk_cat:missing: torch._chunk_cat does not exist
torch._chunk_cat([&lt;1x2x3&gt;, &lt;1x2x3&gt;], -1, 5)
PyTorch's samples
repro/torch_chunk_cat_missing_89d77dd5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._native_batch_norm_legit" time="0.000">
      <failure type="blocked" message="blocked: torch._native_batch_norm_legit:missing">torch._native_batch_norm_legit:missing: torch._native_batch_norm_legit does not exist
torch._native_batch_norm_legit(&lt;5x5x5&gt;, &lt;5&gt;, &lt;5&gt;, &lt;5&gt;, &lt;5&gt;, True, 0.5, 0.6)
PyTorch's samples
repro/torch_native_batch_norm_legit_missing_b123cef6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._scaled_mm" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch._scaled_mm_v2" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch._segment_reduce" time="0.000">
      <failure type="blocked" message="blocked: torch._segment_reduce:missing">torch._segment_reduce:missing: torch._segment_reduce does not exist
torch._segment_reduce(&lt;5&gt;, 'max', axis=0, unsafe=False, initial=1, lengths=&lt;int64 4&gt;)
PyTorch's samples
repro/torch_segment_reduce_missing_422b65fa.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._softmax_backward_data" time="0.000">
      <failure type="blocked" message="blocked: torch._softmax_backward_data:missing">torch._softmax_backward_data:missing: torch._softmax_backward_data does not exist
torch._softmax_backward_data(&lt;5&gt;, &lt;5&gt;, 0, torch.float32)
PyTorch's samples
repro/torch_softmax_backward_data_missing_cfc968a2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._unsafe_masked_index" time="0.000">
      <failure type="blocked" message="blocked: torch._unsafe_masked_index:missing">torch._unsafe_masked_index:missing: torch._unsafe_masked_index does not exist
torch._unsafe_masked_index(&lt;5x5&gt;, &lt;bool 10x10&gt;, [&lt;int64 10x1&gt;, &lt;int64 1x10&gt;], -8.478373527526855)
PyTorch's samples
repro/torch_unsafe_masked_index_missing_61000428.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._unsafe_masked_index_put_accumulate" time="0.000">
      <failure type="blocked" message="blocked: torch._unsafe_masked_index_put_accumulate:missing">torch._unsafe_masked_index_put_accumulate:missing: torch._unsafe_masked_index_put_accumulate does not exist
torch._unsafe_masked_index_put_accumulate(&lt;5x5&gt;, &lt;bool 10x10&gt;, [&lt;int64 10x1&gt;, &lt;int64 1x10&gt;], &lt;10x10&gt;)
PyTorch's samples
repro/torch_unsafe_masked_index_put_accumulate_missing_4aef1f49.py</failure>
    </testcase>
    <testcase classname="operators" name="torch._upsample_bilinear2d_aa" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.abs" time="0.000" />
    <testcase classname="operators" name="torch.acos" time="0.000" />
    <testcase classname="operators" name="torch.acosh" time="0.000" />
    <testcase classname="operators" name="torch.add" time="0.000" />
    <testcase classname="operators" name="torch.addbmm" time="0.000">
      <failure type="blocked" message="blocked: torch.addbmm:missing">torch.addbmm:missing: torch.addbmm does not exist
torch.addbmm(&lt;5x10&gt;, &lt;5x5x5&gt;, &lt;5x5x10&gt;, beta=1, alpha=1)
PyTorch's samples
repro/torch_addbmm_missing_05e4af22.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.addcdiv" time="0.000" />
    <testcase classname="operators" name="torch.addcmul" time="0.000" />
    <testcase classname="operators" name="torch.addmm" time="0.000">
      <failure type="wrong" message="wrong: torch.addmm:wrong-output">torch.addmm:wrong-output: outputs[0]: off by 1.4e-01, but should be within 2e-04
torch.addmm(&lt;10&gt;, &lt;5x0&gt;, &lt;0x10&gt;)
PyTorch's samples
repro/torch_addmm_wrong_output_d870645d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.addmv" time="0.000">
      <failure type="blocked" message="blocked: torch.addmv:missing">torch.addmv:missing: torch.addmv does not exist
torch.addmv(&lt;5&gt;, &lt;5x10&gt;, &lt;10&gt;, beta=1, alpha=1)
PyTorch's samples
repro/torch_addmv_missing_9e654d74.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.addr" time="0.000">
      <failure type="blocked" message="blocked: torch.addr:missing">torch.addr:missing: torch.addr does not exist
torch.addr(&lt;5x10&gt;, &lt;5&gt;, &lt;10&gt;)
PyTorch's samples
repro/torch_addr_missing_da4befcf.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.alias_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.alias_copy:missing">torch.alias_copy:missing: torch.alias_copy does not exist
torch.alias_copy(&lt;5&gt;)
PyTorch's samples
repro/torch_alias_copy_missing_c7f1416d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.all" time="0.000">
      <failure type="wrong" message="wrong: torch.all:wrong-output">torch.all:wrong-output: outputs[0]: off by 9.5e+00, but should be within 1e-12
torch.all(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_all_wrong_output_d7605749.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.allclose" time="0.000" />
    <testcase classname="operators" name="torch.amax" time="0.000">
      <failure type="blocked" message="blocked: torch.amax:aborts:dim">torch.amax:aborts:dim: Check failed: axis &lt; num_axes (0 vs. 0)
torch.amax(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_amax_aborts_dim_c1f85c42.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.amin" time="0.000">
      <failure type="blocked" message="blocked: torch.amin:aborts:dim">torch.amin:aborts:dim: Check failed: axis &lt; num_axes (0 vs. 0)
torch.amin(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_amin_aborts_dim_4e436a0c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.aminmax" time="0.000">
      <failure type="blocked" message="blocked: torch.aminmax:missing">torch.aminmax:missing: torch.aminmax does not exist
torch.aminmax(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_aminmax_missing_538cbf6e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.angle" time="0.000">
      <failure type="blocked" message="blocked: torch.angle:missing">torch.angle:missing: torch.angle does not exist
torch.angle(&lt;20x20&gt;)
PyTorch's samples
repro/torch_angle_missing_96f1b8fa.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.any" time="0.000">
      <failure type="wrong" message="wrong: torch.any:wrong-output">torch.any:wrong-output: outputs[0]: off by 9.5e+00, but should be within 1e-12
torch.any(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_any_wrong_output_50b2a509.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.arange" time="0.000" />
    <testcase classname="operators" name="torch.argmax" time="0.000">
      <failure type="blocked" message="blocked: torch.argmax:raises">torch.argmax:raises: RuntimeError: number of dims don't match in permute
torch.argmax(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_argmax_raises_58a096f1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.argmin" time="0.000">
      <failure type="blocked" message="blocked: torch.argmin:raises">torch.argmin:raises: RuntimeError: number of dims don't match in permute
torch.argmin(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_argmin_raises_d3b4faa2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.argsort" time="0.000">
      <failure type="wrong" message="wrong: torch.argsort:raises, torch.argsort:signature, torch.argsort:wrong-output">torch.argsort:raises: AssertionError: dim out of range
torch.argsort(&lt;scalar&gt;)
PyTorch's samples
repro/torch_argsort_raises_4f46279e.py
torch.argsort:signature: TypeError: argsort_op() got an unexpected keyword argument 'stable'
torch.argsort(&lt;5x5x5&gt;, stable=True)
PyTorch's samples
repro/torch_argsort_signature_4b7803eb.py
torch.argsort:wrong-output: outputs[0]: got int32, but should be int64
torch.argsort(&lt;8000&gt;)
PyTorch's samples
repro/torch_argsort_wrong_output_f7e1cd23.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.argwhere" time="0.000">
      <failure type="wrong" message="wrong: torch.argwhere:wrong-output">torch.argwhere:wrong-output: outputs[0]: got int32, but should be int64
torch.argwhere(&lt;4&gt;)
PyTorch's samples
repro/torch_argwhere_wrong_output_6016cedd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.as_strided" time="0.000">
      <failure type="wrong" message="wrong: torch.as_strided:wrong-output">torch.as_strided:wrong-output: outputs[0]: off by 1.6e+00, but should be within 2e-04
torch.as_strided(&lt;10&gt;, (2, 2), (1, 2))
PyTorch's samples
repro/torch_as_strided_wrong_output_bdf24d00.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.as_strided_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.as_strided_copy:missing">torch.as_strided_copy:missing: torch.as_strided_copy does not exist
torch.as_strided_copy(&lt;1&gt;, (1,), (1,), storage_offset=0)
PyTorch's samples
repro/torch_as_strided_copy_missing_4fd2f60c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.as_strided_scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.as_strided_scatter:missing">torch.as_strided_scatter:missing: torch.as_strided_scatter does not exist
torch.as_strided_scatter(&lt;1&gt;, &lt;1&gt;, (1,), (1,), storage_offset=0)
PyTorch's samples
repro/torch_as_strided_scatter_missing_90015d9c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.asin" time="0.000" />
    <testcase classname="operators" name="torch.asinh" time="0.000" />
    <testcase classname="operators" name="torch.atan" time="0.000" />
    <testcase classname="operators" name="torch.atan2" time="0.000">
      <failure type="blocked" message="blocked: torch.atan2:raises">torch.atan2:raises: RuntimeError: Error: The size of tensor a (2) must match the size of tensor b (1) at non-singleton dimension 1
torch.atan2(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_atan2_raises_1425d7ef.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.atanh" time="0.000" />
    <testcase classname="operators" name="torch.atleast_1d" time="0.000" />
    <testcase classname="operators" name="torch.atleast_2d" time="0.000" />
    <testcase classname="operators" name="torch.atleast_3d" time="0.000" />
    <testcase classname="operators" name="torch.baddbmm" time="0.000" />
    <testcase classname="operators" name="torch.bernoulli" time="0.000">
      <failure type="wrong" message="wrong: torch.bernoulli:wrong-output">torch.bernoulli:wrong-output: outputs[0]: got float32, but should be float64
torch.bernoulli(&lt;0x3&gt;)
PyTorch's samples
repro/torch_bernoulli_wrong_output_133e9460.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bfloat16" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bincount" time="0.000">
      <failure type="wrong" message="wrong: torch.bincount:wrong-output:weights">torch.bincount:wrong-output:weights: outputs[0]: got int64, but should be float64
torch.bincount(&lt;int64 10&gt;, weights=&lt;int64 10&gt;)
PyTorch's samples
repro/torch_bincount_wrong_output_weights_161161f6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_and" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_and:missing">torch.bitwise_and:missing: torch.bitwise_and does not exist
torch.bitwise_and(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_bitwise_and_missing_ed64062a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_left_shift" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_left_shift:missing">torch.bitwise_left_shift:missing: torch.bitwise_left_shift does not exist
torch.bitwise_left_shift(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_bitwise_left_shift_missing_6994a700.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_not" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_not:missing">torch.bitwise_not:missing: torch.bitwise_not does not exist
torch.bitwise_not(&lt;int64 20&gt;)
PyTorch's samples
repro/torch_bitwise_not_missing_2825a361.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_or" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_or:missing">torch.bitwise_or:missing: torch.bitwise_or does not exist
torch.bitwise_or(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_bitwise_or_missing_24519060.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_right_shift" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_right_shift:missing">torch.bitwise_right_shift:missing: torch.bitwise_right_shift does not exist
torch.bitwise_right_shift(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_bitwise_right_shift_missing_6b1fd268.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bitwise_xor" time="0.000">
      <failure type="blocked" message="blocked: torch.bitwise_xor:missing">torch.bitwise_xor:missing: torch.bitwise_xor does not exist
torch.bitwise_xor(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_bitwise_xor_missing_3bff39cc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.block_diag" time="0.000">
      <failure type="blocked" message="blocked: torch.block_diag:missing">torch.block_diag:missing: torch.block_diag does not exist
torch.block_diag(&lt;1x5&gt;, &lt;2x5&gt;, &lt;3x5&gt;)
PyTorch's samples
repro/torch_block_diag_missing_860e4fbd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bmm" time="0.000">
      <failure type="blocked" message="blocked: torch.bmm:signature:mat2">torch.bmm:signature:mat2: TypeError: Error: batch_matmul(): missing required argument b
torch.bmm(&lt;10x5x10&gt;, mat2=&lt;10x10x5&gt;)
PyTorch's samples
repro/torch_bmm_signature_mat2_9772bcae.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bool" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.broadcast_shapes" time="0.000">
      <failure type="blocked" message="blocked: torch.broadcast_shapes:raises">torch.broadcast_shapes:raises: RuntimeError: Check failed: is_tuple || PyType_HasFeature((((PyObject*)(obj))-&gt;ob_type), (1UL &lt;&lt; 25)): The object is not list or tuple, but is int
torch.broadcast_shapes((5, 1), 5)
PyTorch's samples
repro/torch_broadcast_shapes_raises_53a6eca7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.broadcast_tensors" time="0.000" />
    <testcase classname="operators" name="torch.broadcast_to" time="0.000">
      <failure type="blocked" message="blocked: torch.broadcast_to:raises, torch.broadcast_to:signature:size">torch.broadcast_to:raises: AssertionError: size of tensor doesn't exists
torch.broadcast_to(&lt;scalar&gt;, ())
PyTorch's samples
repro/torch_broadcast_to_raises_9ff0c255.py
torch.broadcast_to:signature:size: TypeError: broadcast_to() got an unexpected keyword argument 'size'
torch.broadcast_to(&lt;5x1x1&gt;, size=(5, 5, 5))
PyTorch's samples
repro/torch_broadcast_to_signature_size_e6f6e0ac.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.bucketize" time="0.000">
      <failure type="blocked" message="blocked: torch.bucketize:missing">torch.bucketize:missing: torch.bucketize does not exist
torch.bucketize(&lt;5&gt;, &lt;5&gt;, out_int32=False, right=False)
PyTorch's samples
repro/torch_bucketize_missing_b87e7e81.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.byte" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cartesian_prod" time="0.000">
      <failure type="blocked" message="blocked: torch.cartesian_prod:missing">torch.cartesian_prod:missing: torch.cartesian_prod does not exist
torch.cartesian_prod(&lt;1&gt;)
PyTorch's samples
repro/torch_cartesian_prod_missing_15d85f08.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cat" time="0.000">
      <failure type="blocked" message="blocked: torch.cat:aborts">torch.cat:aborts: the process was ended by SIGFPE
torch.cat([&lt;0&gt;, &lt;0&gt;])
PyTorch's samples
repro/torch_cat_aborts_e9fd02b5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cauchy" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.cauchy_:missing">torch.Tensor.cauchy_:missing: torch.Tensor.cauchy_ does not exist
&lt;10&gt;.cauchy_(0, 0.5)
PyTorch's samples
repro/torch_Tensor_cauchy_missing_b80c7e16.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cdist" time="0.000">
      <failure type="blocked" message="blocked: torch.cdist:missing">torch.cdist:missing: torch.cdist does not exist
torch.cdist(&lt;5x5x2&gt;, &lt;5x6x2&gt;, 0.0, 'use_mm_for_euclid_dist')
PyTorch's samples
repro/torch_cdist_missing_ae0c3be4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cdouble" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.cdouble:missing">torch.Tensor.cdouble:missing: torch.Tensor.cdouble does not exist
&lt;2x3&gt;.cdouble()
PyTorch's samples
repro/torch_Tensor_cdouble_missing_8dbf3d73.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ceil" time="0.000" />
    <testcase classname="operators" name="torch.cfloat" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.cfloat:missing">torch.Tensor.cfloat:missing: torch.Tensor.cfloat does not exist
&lt;2x3&gt;.cfloat()
PyTorch's samples
repro/torch_Tensor_cfloat_missing_c6827c25.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.chalf" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: TypeError: data type 'complex32' not understood" />
    </testcase>
    <testcase classname="operators" name="torch.char" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.char:missing">torch.Tensor.char:missing: torch.Tensor.char does not exist
&lt;2x3&gt;.char()
PyTorch's samples
repro/torch_Tensor_char_missing_4143a425.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cholesky" time="0.000">
      <failure type="blocked" message="blocked: torch.cholesky:missing">torch.cholesky:missing: torch.cholesky does not exist
torch.cholesky(&lt;5x5&gt;, upper=True)
PyTorch's samples
repro/torch_cholesky_missing_490f14b0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cholesky_inverse" time="0.000">
      <failure type="blocked" message="blocked: torch.cholesky_inverse:missing">torch.cholesky_inverse:missing: torch.cholesky_inverse does not exist
torch.cholesky_inverse(&lt;5x5&gt;)
PyTorch's samples
repro/torch_cholesky_inverse_missing_0a839911.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cholesky_solve" time="0.000">
      <failure type="blocked" message="blocked: torch.cholesky_solve:missing">torch.cholesky_solve:missing: torch.cholesky_solve does not exist
torch.cholesky_solve(&lt;5x5&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_cholesky_solve_missing_2a388b2e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.chunk" time="0.000" />
    <testcase classname="operators" name="torch.clamp" time="0.000">
      <failure type="blocked" message="blocked: torch.clamp:signature">torch.clamp:signature: TypeError: Error: clamp(): argument 'min' must be scalar, not &lt;class 'oneflow.Tensor'&gt;
torch.clamp(&lt;5x10x5&gt;, &lt;5x10x5&gt;)
PyTorch's samples
repro/torch_clamp_signature_0958f1d4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.clamp_max" time="0.000">
      <failure type="blocked" message="blocked: torch.clamp_max:signature">torch.clamp_max:signature: TypeError: Error: clamp_max(): argument 'max' must be scalar, not &lt;class 'oneflow.Tensor'&gt;
torch.clamp_max(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_clamp_max_signature_b087489b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.clamp_min" time="0.000">
      <failure type="wrong" message="wrong: torch.clamp_min:signature, torch.clamp_min:wrong-gradient">torch.clamp_min:signature: TypeError: Error: clamp_min(): argument 'min' must be scalar, not &lt;class 'oneflow.Tensor'&gt;
torch.clamp_min(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_clamp_min_signature_244982a4.py
torch.clamp_min:wrong-gradient: x1.grad: got no gradient
torch.clamp_min(&lt;scalar&gt;, &lt;scalar&gt;)
PyTorch's samples
repro/torch_clamp_min_wrong_gradient_e8a75fb1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.clone" time="0.000">
      <failure type="blocked" message="blocked: torch.clone:missing">torch.clone:missing: torch.clone does not exist
torch.clone(&lt;5x10x5&gt;)
PyTorch's samples
repro/torch_clone_missing_de98c737.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.column_stack" time="0.000" />
    <testcase classname="operators" name="torch.combinations" time="0.000">
      <failure type="blocked" message="blocked: torch.combinations:missing">torch.combinations:missing: torch.combinations does not exist
torch.combinations(&lt;1&gt;, r=1, with_replacement=False)
PyTorch's samples
repro/torch_combinations_missing_a19c23c5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.complex" time="0.000">
      <failure type="blocked" message="blocked: torch.complex:missing">torch.complex:missing: torch.complex does not exist
torch.complex(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_complex_missing_92ad525b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.conj" time="0.000">
      <failure type="blocked" message="blocked: torch.conj:missing">torch.conj:missing: torch.conj does not exist
torch.conj(&lt;20&gt;)
PyTorch's samples
repro/torch_conj_missing_2227a4b1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.conj_physical" time="0.000">
      <failure type="blocked" message="blocked: torch.conj_physical:missing">torch.conj_physical:missing: torch.conj_physical does not exist
torch.conj_physical(&lt;20x20&gt;)
PyTorch's samples
repro/torch_conj_physical_missing_4ce861f0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.constant_pad_nd" time="0.000">
      <failure type="blocked" message="blocked: torch.constant_pad_nd:missing">torch.constant_pad_nd:missing: torch.constant_pad_nd does not exist
torch.constant_pad_nd(&lt;1x3x3&gt;, (2, 2))
PyTorch's samples
repro/torch_constant_pad_nd_missing_be041424.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.contiguous" time="0.000" />
    <testcase classname="operators" name="torch.copysign" time="0.000">
      <failure type="blocked" message="blocked: torch.copysign:missing">torch.copysign:missing: torch.copysign does not exist
torch.copysign(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_copysign_missing_cb58e97a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.corrcoef" time="0.000">
      <failure type="blocked" message="blocked: torch.corrcoef:missing">torch.corrcoef:missing: torch.corrcoef does not exist
torch.corrcoef(&lt;2&gt;)
PyTorch's samples
repro/torch_corrcoef_missing_89319cfc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cos" time="0.000" />
    <testcase classname="operators" name="torch.cosh" time="0.000" />
    <testcase classname="operators" name="torch.count_nonzero" time="0.000">
      <failure type="blocked" message="blocked: torch.count_nonzero:missing">torch.count_nonzero:missing: torch.count_nonzero does not exist
torch.count_nonzero(&lt;2&gt;)
PyTorch's samples
repro/torch_count_nonzero_missing_ad7f4076.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cov" time="0.000">
      <failure type="blocked" message="blocked: torch.cov:missing">torch.cov:missing: torch.cov does not exist
torch.cov(&lt;2&gt;)
PyTorch's samples
repro/torch_cov_missing_13ab4d4e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cross" time="0.000" />
    <testcase classname="operators" name="torch.cummax" time="0.000">
      <failure type="blocked" message="blocked: torch.cummax:missing">torch.cummax:missing: torch.cummax does not exist
torch.cummax(&lt;5x5x5&gt;, 0)
PyTorch's samples
repro/torch_cummax_missing_ba306154.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cummin" time="0.000">
      <failure type="blocked" message="blocked: torch.cummin:missing">torch.cummin:missing: torch.cummin does not exist
torch.cummin(&lt;5x5x5&gt;, 0)
PyTorch's samples
repro/torch_cummin_missing_02081752.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cumprod" time="0.000">
      <failure type="blocked" message="blocked: torch.cumprod:aborts">torch.cumprod:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.cumprod(&lt;scalar&gt;, 0)
PyTorch's samples
repro/torch_cumprod_aborts_818ae079.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cumsum" time="0.000">
      <failure type="blocked" message="blocked: torch.cumsum:aborts">torch.cumsum:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.cumsum(&lt;scalar&gt;, 0)
PyTorch's samples
repro/torch_cumsum_aborts_7e2e7c1e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.cumulative_trapezoid" time="0.000">
      <failure type="blocked" message="blocked: torch.cumulative_trapezoid:missing">torch.cumulative_trapezoid:missing: torch.cumulative_trapezoid does not exist
torch.cumulative_trapezoid(&lt;2x3&gt;, &lt;2x3&gt;)
PyTorch's samples
repro/torch_cumulative_trapezoid_missing_d484a22a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.deg2rad" time="0.000">
      <failure type="blocked" message="blocked: torch.deg2rad:missing">torch.deg2rad:missing: torch.deg2rad does not exist
torch.deg2rad(&lt;20x20&gt;)
PyTorch's samples
repro/torch_deg2rad_missing_840bc845.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diag" time="0.000" />
    <testcase classname="operators" name="torch.diag_embed" time="0.000">
      <failure type="blocked" message="blocked: torch.diag_embed:missing">torch.diag_embed:missing: torch.diag_embed does not exist
torch.diag_embed(&lt;5x5&gt;)
PyTorch's samples
repro/torch_diag_embed_missing_560e359a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diagflat" time="0.000">
      <failure type="blocked" message="blocked: torch.diagflat:missing">torch.diagflat:missing: torch.diagflat does not exist
torch.diagflat(&lt;2&gt;)
PyTorch's samples
repro/torch_diagflat_missing_9b254030.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diagonal" time="0.000">
      <failure type="wrong" message="wrong: torch.diagonal:wrong-gradient">torch.diagonal:wrong-gradient: x0.grad: off by 6.8e-01, but should be within 2e-04
torch.diagonal(&lt;5x5x5&gt;, dim2=2)
PyTorch's samples
repro/torch_diagonal_wrong_gradient_a2c3dafa.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diagonal_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.diagonal_copy:missing">torch.diagonal_copy:missing: torch.diagonal_copy does not exist
torch.diagonal_copy(&lt;5x5&gt;)
PyTorch's samples
repro/torch_diagonal_copy_missing_c6f19676.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diagonal_scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.diagonal_scatter:missing">torch.diagonal_scatter:missing: torch.diagonal_scatter does not exist
torch.diagonal_scatter(&lt;10x10&gt;, &lt;10&gt;)
PyTorch's samples
repro/torch_diagonal_scatter_missing_5138c43f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.diff" time="0.000">
      <failure type="blocked" message="blocked: torch.diff:missing">torch.diff:missing: torch.diff does not exist
torch.diff(&lt;1&gt;, 0, 0, None, None)
PyTorch's samples
repro/torch_diff_missing_6939ebff.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.digamma" time="0.000">
      <failure type="blocked" message="blocked: torch.digamma:missing">torch.digamma:missing: torch.digamma does not exist
torch.digamma(&lt;20&gt;)
PyTorch's samples
repro/torch_digamma_missing_93492712.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.dist" time="0.000">
      <failure type="blocked" message="blocked: torch.dist:missing">torch.dist:missing: torch.dist does not exist
torch.dist(&lt;5x5x5&gt;, &lt;5x5x5&gt;, 2)
PyTorch's samples
repro/torch_dist_missing_91efb1b4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.div" time="0.000">
      <failure type="blocked" message="blocked: torch.div:aborts, torch.div:signature">torch.div:aborts: Check failed: broadcast_dim &gt; 0 (0 vs. 0)
torch.div(&lt;0x1x3&gt;, &lt;0x10x3&gt;)
PyTorch's samples
repro/torch_div_aborts_8069994e.py
torch.div:signature: TypeError: Error: div(): received an invalid combination of arguments.
torch.div(&lt;5x1&gt;, &lt;5&gt;, rounding_mode='trunc')
PyTorch's samples
repro/torch_div_signature_8fe4a63e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.dot" time="0.000">
      <failure type="blocked" message="blocked: torch.dot:signature:tensor">torch.dot:signature:tensor: TypeError: Error: dot(): missing required argument other
torch.dot(&lt;5&gt;, tensor=&lt;5&gt;)
PyTorch's samples
repro/torch_dot_signature_tensor_b6adf1ea.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.double" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.dsplit" time="0.000">
      <failure type="blocked" message="blocked: torch.dsplit:missing">torch.dsplit:missing: torch.dsplit does not exist
torch.dsplit(&lt;5x5x5&gt;, [1, 2, 3])
PyTorch's samples
repro/torch_dsplit_missing_ec01435f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.dstack" time="0.000" />
    <testcase classname="operators" name="torch.einsum" time="0.000">
      <failure type="blocked" message="blocked: torch.einsum:signature">torch.einsum:signature: TypeError: Error: einsum(): argument 'operands' must be tensor tuple, not &lt;class 'tuple'&gt;
torch.einsum('i-&gt;', [&lt;3&gt;])
PyTorch's samples
repro/torch_einsum_signature_e23148eb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.empty" time="0.000" />
    <testcase classname="operators" name="torch.empty_like" time="0.000">
      <failure type="blocked" message="blocked: torch.empty_like:raises">torch.empty_like:raises: AssertionError: size of tensor doesn't exists
torch.empty_like(&lt;scalar&gt;)
PyTorch's samples
repro/torch_empty_like_raises_12c12e4d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.empty_permuted" time="0.000">
      <failure type="blocked" message="blocked: torch.empty_permuted:missing">torch.empty_permuted:missing: torch.empty_permuted does not exist
torch.empty_permuted((), (), device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_empty_permuted_missing_c1eb66c7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.empty_strided" time="0.000">
      <failure type="blocked" message="blocked: torch.empty_strided:missing">torch.empty_strided:missing: torch.empty_strided does not exist
torch.empty_strided((), (), requires_grad=False, dtype=torch.float32, device='cpu')
PyTorch's samples
repro/torch_empty_strided_missing_0ead5f8a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.eq" time="0.000" />
    <testcase classname="operators" name="torch.equal" time="0.000" />
    <testcase classname="operators" name="torch.erf" time="0.000" />
    <testcase classname="operators" name="torch.erfc" time="0.000" />
    <testcase classname="operators" name="torch.erfinv" time="0.000">
      <failure type="blocked" message="blocked: torch.erfinv:raises">torch.erfinv:raises: RuntimeError: The gradient function for op erfinv is not found. Please check whether it has been implemented and registered correctly.
torch.erfinv(&lt;20x20&gt;)
PyTorch's samples
repro/torch_erfinv_raises_96a559c3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.exp" time="0.000" />
    <testcase classname="operators" name="torch.exp2" time="0.000">
      <failure type="blocked" message="blocked: torch.exp2:missing">torch.exp2:missing: torch.exp2 does not exist
torch.exp2(&lt;20&gt;)
PyTorch's samples
repro/torch_exp2_missing_65515ebf.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.expand" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.expand:signature:size">torch.Tensor.expand:signature:size: TypeError: _expand() got an unexpected keyword argument 'size'
&lt;5x1x1&gt;.expand(size=(5, 5, 5))
PyTorch's samples
repro/torch_Tensor_expand_signature_size_dc70933c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.expand_as" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.expand_as:raises">torch.Tensor.expand_as:raises: AssertionError: size of tensor doesn't exists
&lt;scalar&gt;.expand_as(&lt;scalar&gt;)
PyTorch's samples
repro/torch_Tensor_expand_as_raises_efa006f3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.expand_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.expand_copy:missing">torch.expand_copy:missing: torch.expand_copy does not exist
torch.expand_copy(&lt;5x1x1&gt;, (5, 5, 5))
PyTorch's samples
repro/torch_expand_copy_missing_9f625016.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.expm1" time="0.000" />
    <testcase classname="operators" name="torch.exponential" time="0.000" />
    <testcase classname="operators" name="torch.eye" time="0.000" />
    <testcase classname="operators" name="torch.fft.fft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.fft:missing">torch.fft.fft:missing: torch.fft.fft does not exist
torch.fft.fft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_fft_missing_f4a20c75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.fft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.fft2:missing">torch.fft.fft2:missing: torch.fft.fft2 does not exist
torch.fft.fft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_fft2_missing_d03b6a04.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.fftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.fftn:missing">torch.fft.fftn:missing: torch.fft.fftn does not exist
torch.fft.fftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_fftn_missing_95986b26.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.fftshift" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.fftshift:missing">torch.fft.fftshift:missing: torch.fft.fftshift does not exist
torch.fft.fftshift(&lt;9x10&gt;)
PyTorch's samples
repro/torch_fft_fftshift_missing_1cf39b40.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.hfft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.hfft:missing">torch.fft.hfft:missing: torch.fft.hfft does not exist
torch.fft.hfft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_hfft_missing_1ffa8ba6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.hfft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.hfft2:missing">torch.fft.hfft2:missing: torch.fft.hfft2 does not exist
torch.fft.hfft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_hfft2_missing_d6d52775.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.hfftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.hfftn:missing">torch.fft.hfftn:missing: torch.fft.hfftn does not exist
torch.fft.hfftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_hfftn_missing_18959c14.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ifft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ifft:missing">torch.fft.ifft:missing: torch.fft.ifft does not exist
torch.fft.ifft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_ifft_missing_6666d209.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ifft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ifft2:missing">torch.fft.ifft2:missing: torch.fft.ifft2 does not exist
torch.fft.ifft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_ifft2_missing_b279c3f0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ifftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ifftn:missing">torch.fft.ifftn:missing: torch.fft.ifftn does not exist
torch.fft.ifftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_ifftn_missing_b9d117c6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ifftshift" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ifftshift:missing">torch.fft.ifftshift:missing: torch.fft.ifftshift does not exist
torch.fft.ifftshift(&lt;9x10&gt;)
PyTorch's samples
repro/torch_fft_ifftshift_missing_c22cc4d4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ihfft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ihfft:missing">torch.fft.ihfft:missing: torch.fft.ihfft does not exist
torch.fft.ihfft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_ihfft_missing_e407fdf7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ihfft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ihfft2:missing">torch.fft.ihfft2:missing: torch.fft.ihfft2 does not exist
torch.fft.ihfft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_ihfft2_missing_4e290512.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.ihfftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.ihfftn:missing">torch.fft.ihfftn:missing: torch.fft.ihfftn does not exist
torch.fft.ihfftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_ihfftn_missing_6c6570c3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.irfft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.irfft:missing">torch.fft.irfft:missing: torch.fft.irfft does not exist
torch.fft.irfft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_irfft_missing_ccfa4ea9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.irfft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.irfft2:missing">torch.fft.irfft2:missing: torch.fft.irfft2 does not exist
torch.fft.irfft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_irfft2_missing_9e043d11.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.irfftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.irfftn:missing">torch.fft.irfftn:missing: torch.fft.irfftn does not exist
torch.fft.irfftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_irfftn_missing_6837853a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.rfft" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.rfft:missing">torch.fft.rfft:missing: torch.fft.rfft does not exist
torch.fft.rfft(&lt;5x6x7&gt;, n=10, dim=1, norm='ortho')
PyTorch's samples
repro/torch_fft_rfft_missing_d6b369a9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.rfft2" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.rfft2:missing">torch.fft.rfft2:missing: torch.fft.rfft2 does not exist
torch.fft.rfft2(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_rfft2_missing_4b475efe.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fft.rfftn" time="0.000">
      <failure type="blocked" message="blocked: torch.fft.rfftn:missing">torch.fft.rfftn:missing: torch.fft.rfftn does not exist
torch.fft.rfftn(&lt;5x6x7&gt;, s=(3, 10), dim=(1, 2), norm='ortho')
PyTorch's samples
repro/torch_fft_rfftn_missing_05890084.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fill" time="0.000">
      <failure type="blocked" message="blocked: torch.fill:missing">torch.fill:missing: torch.fill does not exist
torch.fill(&lt;20&gt;, value=True)
PyTorch's samples
repro/torch_fill_missing_6cc4afb8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.flatten" time="0.000">
      <failure type="wrong" message="wrong: torch.flatten:wrong-output">torch.flatten:wrong-output: outputs[0]: got float32 of shape (), but should be float32 of shape (1,)
torch.flatten(&lt;scalar&gt;)
PyTorch's samples
repro/torch_flatten_wrong_output_95892f74.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.flip" time="0.000" />
    <testcase classname="operators" name="torch.fliplr" time="0.000">
      <failure type="blocked" message="blocked: torch.fliplr:missing">torch.fliplr:missing: torch.fliplr does not exist
torch.fliplr(&lt;5x10x5&gt;)
PyTorch's samples
repro/torch_fliplr_missing_e3595dcc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.flipud" time="0.000">
      <failure type="blocked" message="blocked: torch.flipud:missing">torch.flipud:missing: torch.flipud does not exist
torch.flipud(&lt;5x10x5&gt;)
PyTorch's samples
repro/torch_flipud_missing_6a038bbb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.float" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.float_power" time="0.000">
      <failure type="blocked" message="blocked: torch.float_power:missing">torch.float_power:missing: torch.float_power does not exist
torch.float_power(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_float_power_missing_8141b1d0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.floor" time="0.000" />
    <testcase classname="operators" name="torch.floor_divide" time="0.000">
      <failure type="blocked" message="blocked: torch.floor_divide:raises">torch.floor_divide:raises: RuntimeError: Error: Tensor descriptions should have the same shape: expected (5,1) but got (5,)
torch.floor_divide(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_floor_divide_raises_bb9e0fc7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fmax" time="0.000">
      <failure type="blocked" message="blocked: torch.fmax:missing">torch.fmax:missing: torch.fmax does not exist
torch.fmax(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_fmax_missing_822d384a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fmin" time="0.000">
      <failure type="blocked" message="blocked: torch.fmin:missing">torch.fmin:missing: torch.fmin does not exist
torch.fmin(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_fmin_missing_beaded54.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.fmod" time="0.000" />
    <testcase classname="operators" name="torch.frac" time="0.000">
      <failure type="blocked" message="blocked: torch.frac:missing">torch.frac:missing: torch.frac does not exist
torch.frac(&lt;20x20&gt;)
PyTorch's samples
repro/torch_frac_missing_776c576a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.frexp" time="0.000">
      <failure type="blocked" message="blocked: torch.frexp:missing">torch.frexp:missing: torch.frexp does not exist
torch.frexp(&lt;20&gt;)
PyTorch's samples
repro/torch_frexp_missing_7d4800d7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.full" time="0.000" />
    <testcase classname="operators" name="torch.full_like" time="0.000" />
    <testcase classname="operators" name="torch.gather" time="0.000">
      <failure type="blocked" message="blocked: torch.gather:raises">torch.gather:raises: RuntimeError: Error: gather(): Expected dtype int32 or int64 for index
torch.gather(&lt;5&gt;, 0, &lt;uint8 0&gt;)
PyTorch's samples
repro/torch_gather_raises_f16d6a20.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.gcd" time="0.000">
      <failure type="blocked" message="blocked: torch.gcd:missing">torch.gcd:missing: torch.gcd does not exist
torch.gcd(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_gcd_missing_f0d36486.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ge" time="0.000" />
    <testcase classname="operators" name="torch.geometric" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.geometric_:missing">torch.Tensor.geometric_:missing: torch.Tensor.geometric_ does not exist
&lt;10&gt;.geometric_(0.2)
PyTorch's samples
repro/torch_Tensor_geometric_missing_e8f2dfd1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.geqrf" time="0.000">
      <failure type="blocked" message="blocked: torch.geqrf:missing">torch.geqrf:missing: torch.geqrf does not exist
torch.geqrf(&lt;5x5&gt;)
PyTorch's samples
repro/torch_geqrf_missing_fbeeda4e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.gradient" time="0.000">
      <failure type="blocked" message="blocked: torch.gradient:missing">torch.gradient:missing: torch.gradient does not exist
torch.gradient(&lt;5&gt;, dim=None, spacing=None, edge_order=1)
PyTorch's samples
repro/torch_gradient_missing_af807e5b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.grid_sampler_2d" time="0.000">
      <failure type="blocked" message="blocked: torch.grid_sampler_2d:missing">torch.grid_sampler_2d:missing: torch.grid_sampler_2d does not exist
torch.grid_sampler_2d(&lt;2x3x5x20&gt;, &lt;2x13x10x2&gt;, 0, 0, False)
PyTorch's samples
repro/torch_grid_sampler_2d_missing_603cda99.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.grid_sampler_3d" time="0.000">
      <failure type="blocked" message="blocked: torch.grid_sampler_3d:missing">torch.grid_sampler_3d:missing: torch.grid_sampler_3d does not exist
torch.grid_sampler_3d(&lt;1x1x2x2x2&gt;, &lt;1x1x1x1x3&gt;, 0, 0, False)
PyTorch's samples
repro/torch_grid_sampler_3d_missing_9b1ca6ab.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.gt" time="0.000" />
    <testcase classname="operators" name="torch.half" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.hash_tensor" time="0.000">
      <failure type="blocked" message="blocked: torch.hash_tensor:missing">torch.hash_tensor:missing: torch.hash_tensor does not exist
torch.hash_tensor(&lt;2&gt;)
PyTorch's samples
repro/torch_hash_tensor_missing_088f4356.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.heaviside" time="0.000">
      <failure type="blocked" message="blocked: torch.heaviside:missing">torch.heaviside:missing: torch.heaviside does not exist
torch.heaviside(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_heaviside_missing_8aa39b9f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.histc" time="0.000">
      <failure type="blocked" message="blocked: torch.histc:missing">torch.histc:missing: torch.histc does not exist
torch.histc(&lt;5&gt;, min=0, max=0)
PyTorch's samples
repro/torch_histc_missing_d5a680fe.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.histogram" time="0.000">
      <failure type="blocked" message="blocked: torch.histogram:missing">torch.histogram:missing: torch.histogram does not exist
torch.histogram(&lt;5&gt;, 1, weight=None, density=False)
PyTorch's samples
repro/torch_histogram_missing_ec4d680b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.histogramdd" time="0.000">
      <failure type="blocked" message="blocked: torch.histogramdd:missing">torch.histogramdd:missing: torch.histogramdd does not exist
torch.histogramdd(&lt;5x5&gt;, (1, 1, 1, 1, 1), weight=None, density=False)
PyTorch's samples
repro/torch_histogramdd_missing_2b85a96b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.hsplit" time="0.000">
      <failure type="blocked" message="blocked: torch.hsplit:signature:sections">torch.hsplit:signature:sections: TypeError: Error: hsplit(): received an invalid combination of arguments.
torch.hsplit(&lt;6&gt;, sections=2)
PyTorch's samples
repro/torch_hsplit_signature_sections_3c87890f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.hstack" time="0.000" />
    <testcase classname="operators" name="torch.hypot" time="0.000">
      <failure type="blocked" message="blocked: torch.hypot:missing">torch.hypot:missing: torch.hypot does not exist
torch.hypot(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_hypot_missing_9cb1aa5f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.i0" time="0.000">
      <failure type="blocked" message="blocked: torch.i0:missing">torch.i0:missing: torch.i0 does not exist
torch.i0(&lt;5&gt;)
PyTorch's samples
repro/torch_i0_missing_d9758c6f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.igamma" time="0.000">
      <failure type="blocked" message="blocked: torch.igamma:missing">torch.igamma:missing: torch.igamma does not exist
torch.igamma(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_igamma_missing_02c3b796.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.igammac" time="0.000">
      <failure type="blocked" message="blocked: torch.igammac:missing">torch.igammac:missing: torch.igammac does not exist
torch.igammac(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_igammac_missing_e993da70.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.imag" time="0.000">
      <failure type="blocked" message="blocked: torch.imag:missing">torch.imag:missing: torch.imag does not exist
torch.imag(&lt;complex64 20&gt;)
PyTorch's samples
repro/torch_imag_missing_110a6937.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_add" time="0.000">
      <failure type="blocked" message="blocked: torch.index_add:aborts, torch.index_add:raises">torch.index_add:aborts: Check failed: index &gt;= 0 (-1 vs. 0)
torch.index_add(&lt;5x5&gt;, -1, &lt;int64 5&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_index_add_aborts_79fef061.py
torch.index_add:raises: RuntimeError: The gradient function for op index_add is not found. Please check whether it has been implemented and registered correctly.
torch.index_add(&lt;1&gt;, 0, &lt;int64 1&gt;, &lt;1&gt;)
PyTorch's samples
repro/torch_index_add_raises_d3b27c5d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.index_copy:missing">torch.index_copy:missing: torch.index_copy does not exist
torch.index_copy(&lt;1&gt;, 0, &lt;int64 1&gt;, &lt;1&gt;)
PyTorch's samples
repro/torch_index_copy_missing_c646959c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_fill" time="0.000">
      <failure type="blocked" message="blocked: torch.index_fill:missing">torch.index_fill:missing: torch.index_fill does not exist
torch.index_fill(&lt;1&gt;, 0, &lt;int64 1&gt;, -8.478373527526855)
PyTorch's samples
repro/torch_index_fill_missing_f4214c97.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_put" time="0.000">
      <failure type="blocked" message="blocked: torch.index_put:missing">torch.index_put:missing: torch.index_put does not exist
torch.index_put(&lt;5x5&gt;, (&lt;int64 1&gt;,), &lt;1x5&gt;, accumulate=False)
PyTorch's samples
repro/torch_index_put_missing_3128ab2e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_reduce" time="0.000">
      <failure type="blocked" message="blocked: torch.index_reduce:missing">torch.index_reduce:missing: torch.index_reduce does not exist
torch.index_reduce(&lt;1&gt;, 0, &lt;int64 1&gt;, &lt;1&gt;, 'mean', include_self=True)
PyTorch's samples
repro/torch_index_reduce_missing_7bbec6b8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.index_select" time="0.000">
      <failure type="blocked" message="blocked: torch.index_select:raises">torch.index_select:raises: RuntimeError: (0 vs 0)
torch.index_select(&lt;scalar&gt;, 0, &lt;int64 1&gt;)
PyTorch's samples
repro/torch_index_select_raises_8afa4da7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.inner" time="0.000">
      <failure type="blocked" message="blocked: torch.inner:missing">torch.inner:missing: torch.inner does not exist
torch.inner(&lt;5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_inner_missing_c11582bb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.int" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.isclose" time="0.000" />
    <testcase classname="operators" name="torch.isfinite" time="0.000" />
    <testcase classname="operators" name="torch.isin" time="0.000">
      <failure type="blocked" message="blocked: torch.isin:missing">torch.isin:missing: torch.isin does not exist
torch.isin(&lt;20&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_isin_missing_9fe7f252.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.isinf" time="0.000" />
    <testcase classname="operators" name="torch.isnan" time="0.000" />
    <testcase classname="operators" name="torch.isneginf" time="0.000">
      <failure type="blocked" message="blocked: torch.isneginf:missing">torch.isneginf:missing: torch.isneginf does not exist
torch.isneginf(&lt;20x20&gt;)
PyTorch's samples
repro/torch_isneginf_missing_3f855fc6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.isposinf" time="0.000">
      <failure type="blocked" message="blocked: torch.isposinf:missing">torch.isposinf:missing: torch.isposinf does not exist
torch.isposinf(&lt;20x20&gt;)
PyTorch's samples
repro/torch_isposinf_missing_f21683ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.isreal" time="0.000">
      <failure type="blocked" message="blocked: torch.isreal:missing">torch.isreal:missing: torch.isreal does not exist
torch.isreal(&lt;20&gt;)
PyTorch's samples
repro/torch_isreal_missing_4d17e2db.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.istft" time="0.000">
      <failure type="blocked" message="blocked: torch.istft:missing">torch.istft:missing: torch.istft does not exist
torch.istft(&lt;complex64 10x2&gt;, n_fft=10)
PyTorch's samples
repro/torch_istft_missing_9c719289.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.item" time="0.000" />
    <testcase classname="operators" name="torch.jiterator_2inputs_2outputs" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.jiterator_4inputs_with_extra_args" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.jiterator_binary" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.jiterator_binary_return_by_ref" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.jiterator_unary" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.kron" time="0.000">
      <failure type="blocked" message="blocked: torch.kron:missing">torch.kron:missing: torch.kron does not exist
torch.kron(&lt;5x5&gt;, &lt;10x20&gt;)
PyTorch's samples
repro/torch_kron_missing_cce0192f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.kthvalue" time="0.000">
      <failure type="blocked" message="blocked: torch.kthvalue:missing">torch.kthvalue:missing: torch.kthvalue does not exist
torch.kthvalue(&lt;5x5x5&gt;, 2)
PyTorch's samples
repro/torch_kthvalue_missing_d6a232e0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.lcm" time="0.000">
      <failure type="blocked" message="blocked: torch.lcm:missing">torch.lcm:missing: torch.lcm does not exist
torch.lcm(&lt;int64 5x1&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_lcm_missing_b9029c4b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ldexp" time="0.000">
      <failure type="blocked" message="blocked: torch.ldexp:missing">torch.ldexp:missing: torch.ldexp does not exist
torch.ldexp(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_ldexp_missing_19aa1700.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.le" time="0.000" />
    <testcase classname="operators" name="torch.lerp" time="0.000">
      <failure type="blocked" message="blocked: torch.lerp:missing">torch.lerp:missing: torch.lerp does not exist
torch.lerp(&lt;5x5&gt;, &lt;5x5&gt;, 0.4)
PyTorch's samples
repro/torch_lerp_missing_31ea6c42.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.lgamma" time="0.000">
      <failure type="wrong" message="wrong: torch.lgamma:wrong-gradient">torch.lgamma:wrong-gradient: x0.grad: off by 1.0e+00, but should be within 2e-04
torch.lgamma(&lt;20&gt;)
PyTorch's samples
repro/torch_lgamma_wrong_gradient_db91129a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.cholesky" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.cholesky:missing">torch.linalg.cholesky:missing: torch.linalg.cholesky does not exist
torch.linalg.cholesky(&lt;5x5&gt;, upper=True)
PyTorch's samples
repro/torch_linalg_cholesky_missing_10288fed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.cholesky_ex" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.cholesky_ex:missing">torch.linalg.cholesky_ex:missing: torch.linalg.cholesky_ex does not exist
torch.linalg.cholesky_ex(&lt;5x5&gt;, upper=True)
PyTorch's samples
repro/torch_linalg_cholesky_ex_missing_f82eacb8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.cond" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.cond:missing">torch.linalg.cond:missing: torch.linalg.cond does not exist
torch.linalg.cond(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_cond_missing_f12bd6e0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.cross" time="0.000" />
    <testcase classname="operators" name="torch.linalg.det" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.det:missing">torch.linalg.det:missing: torch.linalg.det does not exist
torch.linalg.det(&lt;1x1&gt;)
PyTorch's samples
repro/torch_linalg_det_missing_6cefd641.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.diagonal" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.diagonal:signature">torch.linalg.diagonal:signature: TypeError: diagonal() missing 1 required positional argument: 'input'
torch.linalg.diagonal(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_diagonal_signature_e7e16a8d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.eig" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.eig:missing">torch.linalg.eig:missing: torch.linalg.eig does not exist
torch.linalg.eig(&lt;0x0&gt;)
PyTorch's samples
repro/torch_linalg_eig_missing_c1b878b9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.eigh" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.eigh:missing">torch.linalg.eigh:missing: torch.linalg.eigh does not exist
torch.linalg.eigh(&lt;5x5&gt;, UPLO='U')
PyTorch's samples
repro/torch_linalg_eigh_missing_2082c2c5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.eigvals" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.eigvals:missing">torch.linalg.eigvals:missing: torch.linalg.eigvals does not exist
torch.linalg.eigvals(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_eigvals_missing_f0c9d516.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.eigvalsh" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.eigvalsh:missing">torch.linalg.eigvalsh:missing: torch.linalg.eigvalsh does not exist
torch.linalg.eigvalsh(&lt;5x5&gt;, UPLO='U')
PyTorch's samples
repro/torch_linalg_eigvalsh_missing_ec7e8746.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.householder_product" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.householder_product:missing">torch.linalg.householder_product:missing: torch.linalg.householder_product does not exist
torch.linalg.householder_product(&lt;5x5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_linalg_householder_product_missing_081207a0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.inv" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.inv:aborts">torch.linalg.inv:aborts: Check failed: *m &gt; 0 (0 vs. 0)
torch.linalg.inv(&lt;1x1x0x0&gt;)
PyTorch's samples
repro/torch_linalg_inv_aborts_ccdaf394.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.inv_ex" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.inv_ex:missing">torch.linalg.inv_ex:missing: torch.linalg.inv_ex does not exist
torch.linalg.inv_ex(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_inv_ex_missing_886b7922.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.ldl_factor" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.ldl_factor:missing">torch.linalg.ldl_factor:missing: torch.linalg.ldl_factor does not exist
torch.linalg.ldl_factor(&lt;5x5&gt;, hermitian=False)
PyTorch's samples
repro/torch_linalg_ldl_factor_missing_9e1ecf86.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.ldl_factor_ex" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.ldl_factor_ex:missing">torch.linalg.ldl_factor_ex:missing: torch.linalg.ldl_factor_ex does not exist
torch.linalg.ldl_factor_ex(&lt;5x5&gt;, hermitian=False)
PyTorch's samples
repro/torch_linalg_ldl_factor_ex_missing_f8d635e1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.ldl_solve" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.ldl_solve:missing">torch.linalg.ldl_solve:missing: torch.linalg.ldl_solve does not exist
torch.linalg.ldl_solve(&lt;5x5&gt;, &lt;int32 5&gt;, &lt;5x5&gt;, hermitian=False)
PyTorch's samples
repro/torch_linalg_ldl_solve_missing_93e28969.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.lstsq" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.lstsq:missing">torch.linalg.lstsq:missing: torch.linalg.lstsq does not exist
torch.linalg.lstsq(&lt;2x3&gt;, &lt;2x3&gt;, driver='gels')
PyTorch's samples
repro/torch_linalg_lstsq_missing_ae35283e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.lu" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.lu:missing">torch.linalg.lu:missing: torch.linalg.lu does not exist
torch.linalg.lu(&lt;3x5&gt;, pivot=True)
PyTorch's samples
repro/torch_linalg_lu_missing_f90ae8ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.lu_factor" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.lu_factor:missing">torch.linalg.lu_factor:missing: torch.linalg.lu_factor does not exist
torch.linalg.lu_factor(&lt;3x5&gt;, pivot=True)
PyTorch's samples
repro/torch_linalg_lu_factor_missing_b76eb386.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.lu_factor_ex" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.lu_factor_ex:missing">torch.linalg.lu_factor_ex:missing: torch.linalg.lu_factor_ex does not exist
torch.linalg.lu_factor_ex(&lt;3x5&gt;, pivot=True)
PyTorch's samples
repro/torch_linalg_lu_factor_ex_missing_c4cfc3db.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.lu_solve" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.lu_solve:missing">torch.linalg.lu_solve:missing: torch.linalg.lu_solve does not exist
torch.linalg.lu_solve(&lt;3x3&gt;, &lt;int32 3&gt;, &lt;3x4&gt;, adjoint=True, left=True)
PyTorch's samples
repro/torch_linalg_lu_solve_missing_adb8e7d5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.matrix_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.matrix_norm:raises">torch.linalg.matrix_norm:raises: NotImplementedError: Error: linalg.matrix_norm(): Only support INFINITY,-INFINITY,1 or -1 data type.
torch.linalg.matrix_norm(&lt;2x3x2&gt;, -2)
PyTorch's samples
repro/torch_linalg_matrix_norm_raises_b492a66a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.matrix_power" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.matrix_power:missing">torch.linalg.matrix_power:missing: torch.linalg.matrix_power does not exist
torch.linalg.matrix_power(&lt;1x1&gt;, 0)
PyTorch's samples
repro/torch_linalg_matrix_power_missing_d894e0f0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.matrix_rank" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.matrix_rank:missing">torch.linalg.matrix_rank:missing: torch.linalg.matrix_rank does not exist
torch.linalg.matrix_rank(&lt;5x5&gt;, atol=None, rtol=None)
PyTorch's samples
repro/torch_linalg_matrix_rank_missing_cf81fea6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.multi_dot" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.multi_dot:missing">torch.linalg.multi_dot:missing: torch.linalg.multi_dot does not exist
torch.linalg.multi_dot([&lt;1x2&gt;, &lt;2x1&gt;])
PyTorch's samples
repro/torch_linalg_multi_dot_missing_0803998a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.norm" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.norm:raises:ord">torch.linalg.norm:raises:ord: NotImplementedError: Error: linalg.matrix_norm(): Only support INFINITY,-INFINITY,1 or -1 data type.
torch.linalg.norm(&lt;5x5&gt;, -2)
PyTorch's samples
repro/torch_linalg_norm_raises_ord_5b939503.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.pinv" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.pinv:missing">torch.linalg.pinv:missing: torch.linalg.pinv does not exist
torch.linalg.pinv(&lt;5x5&gt;, rtol=None)
PyTorch's samples
repro/torch_linalg_pinv_missing_02163382.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.qr" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.qr:missing">torch.linalg.qr:missing: torch.linalg.qr does not exist
torch.linalg.qr(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_qr_missing_41fa90cf.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.slogdet" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.slogdet:missing">torch.linalg.slogdet:missing: torch.linalg.slogdet does not exist
torch.linalg.slogdet(&lt;1x1&gt;)
PyTorch's samples
repro/torch_linalg_slogdet_missing_42740f10.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.solve" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.solve:missing">torch.linalg.solve:missing: torch.linalg.solve does not exist
torch.linalg.solve(&lt;5x5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_linalg_solve_missing_bebe32b1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.solve_ex" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.solve_ex:missing">torch.linalg.solve_ex:missing: torch.linalg.solve_ex does not exist
torch.linalg.solve_ex(&lt;5x5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_linalg_solve_ex_missing_0f23249c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.solve_triangular" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.solve_triangular:missing">torch.linalg.solve_triangular:missing: torch.linalg.solve_triangular does not exist
torch.linalg.solve_triangular(&lt;3x3&gt;, &lt;3x1&gt;, upper=True, left=True, unitriangular=True)
PyTorch's samples
repro/torch_linalg_solve_triangular_missing_93479735.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.svd" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.svd:missing">torch.linalg.svd:missing: torch.linalg.svd does not exist
torch.linalg.svd(&lt;3x3&gt;, full_matrices=True)
PyTorch's samples
repro/torch_linalg_svd_missing_1036e289.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.svdvals" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.svdvals:missing">torch.linalg.svdvals:missing: torch.linalg.svdvals does not exist
torch.linalg.svdvals(&lt;5x5&gt;)
PyTorch's samples
repro/torch_linalg_svdvals_missing_a9263049.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.tensorinv" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.tensorinv:missing">torch.linalg.tensorinv:missing: torch.linalg.tensorinv does not exist
torch.linalg.tensorinv(&lt;2x2x3x12x1&gt;, ind=3)
PyTorch's samples
repro/torch_linalg_tensorinv_missing_31e9867f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.tensorsolve" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.tensorsolve:missing">torch.linalg.tensorsolve:missing: torch.linalg.tensorsolve does not exist
torch.linalg.tensorsolve(&lt;2x3x6&gt;, &lt;2x3&gt;, dims=None)
PyTorch's samples
repro/torch_linalg_tensorsolve_missing_5d7bda2b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.vander" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.vander:missing">torch.linalg.vander:missing: torch.linalg.vander does not exist
torch.linalg.vander(&lt;1&gt;, N=2)
PyTorch's samples
repro/torch_linalg_vander_missing_dfa666d2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.vecdot" time="0.000">
      <failure type="blocked" message="blocked: torch.linalg.vecdot:missing">torch.linalg.vecdot:missing: torch.linalg.vecdot does not exist
torch.linalg.vecdot(&lt;1&gt;, &lt;1&gt;)
PyTorch's samples
repro/torch_linalg_vecdot_missing_8a0a3a8c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.linalg.vector_norm" time="0.000" />
    <testcase classname="operators" name="torch.linspace" time="0.000">
      <failure type="wrong" message="wrong: torch.linspace:wrong-output:dtype+float64">torch.linspace:wrong-output:dtype+float64: outputs[0]: got float32, but should be float64
torch.linspace(50, 50, 50, dtype=torch.float32)
PyTorch's samples
repro/torch_linspace_wrong_output_dtype_float64_593ea5f7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.log" time="0.000" />
    <testcase classname="operators" name="torch.log10" time="0.000" />
    <testcase classname="operators" name="torch.log1p" time="0.000" />
    <testcase classname="operators" name="torch.log2" time="0.000" />
    <testcase classname="operators" name="torch.log_normal" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.log_normal_:missing">torch.Tensor.log_normal_:missing: torch.Tensor.log_normal_ does not exist
&lt;10&gt;.log_normal_(0, 0.25)
PyTorch's samples
repro/torch_Tensor_log_normal_missing_1f743372.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.log_softmax" time="0.000">
      <failure type="blocked" message="blocked: torch.log_softmax:aborts, torch.log_softmax:signature:dtype">torch.log_softmax:aborts: the process was ended by SIGFPE
torch.log_softmax(&lt;5x0x0&gt;, -1)
PyTorch's samples
repro/torch_log_softmax_aborts_4a7774b3.py
torch.log_softmax:signature:dtype: TypeError: Error: log_softmax(): got an unexpected keyword argument 'dtype'
torch.log_softmax(&lt;5&gt;, 0, dtype=torch.float64)
PyTorch's samples
repro/torch_log_softmax_signature_dtype_926c3b24.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logaddexp" time="0.000">
      <failure type="blocked" message="blocked: torch.logaddexp:raises, torch.logaddexp:signature:other">torch.logaddexp:raises: RuntimeError: logaddexp do not support 0-size tensor.
torch.logaddexp(&lt;0x1x3&gt;, &lt;0x10x3&gt;)
PyTorch's samples
repro/torch_logaddexp_raises_8b3f00ae.py
torch.logaddexp:signature:other: TypeError: Error: logaddexp(): missing required argument y
torch.logaddexp(&lt;5x1&gt;, other=&lt;5&gt;)
PyTorch's samples
repro/torch_logaddexp_signature_other_37c3c4f3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logaddexp2" time="0.000">
      <failure type="blocked" message="blocked: torch.logaddexp2:missing">torch.logaddexp2:missing: torch.logaddexp2 does not exist
torch.logaddexp2(&lt;5x5&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_logaddexp2_missing_bb884f8c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logcumsumexp" time="0.000">
      <failure type="blocked" message="blocked: torch.logcumsumexp:missing">torch.logcumsumexp:missing: torch.logcumsumexp does not exist
torch.logcumsumexp(&lt;5x5x5&gt;, 0)
PyTorch's samples
repro/torch_logcumsumexp_missing_31e5d2b8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logdet" time="0.000">
      <failure type="blocked" message="blocked: torch.logdet:missing">torch.logdet:missing: torch.logdet does not exist
torch.logdet(&lt;1x1&gt;)
PyTorch's samples
repro/torch_logdet_missing_9f13a929.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logical_and" time="0.000" />
    <testcase classname="operators" name="torch.logical_not" time="0.000" />
    <testcase classname="operators" name="torch.logical_or" time="0.000" />
    <testcase classname="operators" name="torch.logical_xor" time="0.000" />
    <testcase classname="operators" name="torch.logit" time="0.000">
      <failure type="blocked" message="blocked: torch.logit:missing">torch.logit:missing: torch.logit does not exist
torch.logit(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_logit_missing_e03496ee.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.logspace" time="0.000" />
    <testcase classname="operators" name="torch.logsumexp" time="0.000">
      <failure type="wrong" message="wrong: torch.logsumexp:wrong-output">torch.logsumexp:wrong-output: outputs[0]: got float32, but should be float64
torch.logsumexp(&lt;scalar&gt;, (0,))
PyTorch's samples
repro/torch_logsumexp_wrong_output_727febd0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.long" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.contiguous_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.contiguous_format:missing: torch.contiguous_format does not exist
&lt;2x3&gt;.bfloat16(memory_format=torch.contiguous_format)
PyTorch's samples
repro/torch_contiguous_format_missing_f54fdf78.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.lt" time="0.000" />
    <testcase classname="operators" name="torch.lu" time="0.000">
      <failure type="blocked" message="blocked: torch.lu:missing">torch.lu:missing: torch.lu does not exist
torch.lu(&lt;3x5&gt;, True, True)
PyTorch's samples
repro/torch_lu_missing_0de92b09.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.lu_solve" time="0.000">
      <failure type="blocked" message="blocked: torch.lu_solve:missing">torch.lu_solve:missing: torch.lu_solve does not exist
torch.lu_solve(&lt;3x4&gt;, &lt;3x3&gt;, &lt;int32 3&gt;)
PyTorch's samples
repro/torch_lu_solve_missing_ffefeb35.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.lu_unpack" time="0.000">
      <failure type="blocked" message="blocked: torch.lu_unpack:missing">torch.lu_unpack:missing: torch.lu_unpack does not exist
torch.lu_unpack(&lt;3x5&gt;, &lt;int32 3&gt;)
PyTorch's samples
repro/torch_lu_unpack_missing_c99dd14a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.mH" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.mH:missing">torch.Tensor.mH:missing: torch.Tensor.mH does not exist
&lt;1x2x3&gt;.mH
PyTorch's samples
repro/torch_Tensor_mH_missing_82597996.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.mT" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.mT:missing">torch.Tensor.mT:missing: torch.Tensor.mT does not exist
&lt;1x2x3&gt;.mT
PyTorch's samples
repro/torch_Tensor_mT_missing_6a8ae852.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.amax" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.amax:missing">torch.masked.amax:missing: torch.masked.amax does not exist
torch.masked.amax(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_amax_missing_d73bc3c7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.amin" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.amin:missing">torch.masked.amin:missing: torch.masked.amin does not exist
torch.masked.amin(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_amin_missing_5820fcab.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.argmax" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.argmax:missing">torch.masked.argmax:missing: torch.masked.argmax does not exist
torch.masked.argmax(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_argmax_missing_4abdcd7f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.argmin" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.argmin:missing">torch.masked.argmin:missing: torch.masked.argmin does not exist
torch.masked.argmin(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_argmin_missing_121276b1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.cumprod" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.cumprod:missing">torch.masked.cumprod:missing: torch.masked.cumprod does not exist
torch.masked.cumprod(&lt;5&gt;, 0, mask=&lt;bool 5&gt;)
PyTorch's samples
repro/torch_masked_cumprod_missing_455b3760.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.cumsum" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.cumsum:missing">torch.masked.cumsum:missing: torch.masked.cumsum does not exist
torch.masked.cumsum(&lt;5&gt;, 0, mask=&lt;bool 5&gt;)
PyTorch's samples
repro/torch_masked_cumsum_missing_a7163d04.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.log_softmax" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.log_softmax:missing">torch.masked.log_softmax:missing: torch.masked.log_softmax does not exist
torch.masked.log_softmax(&lt;5&gt;, 0, mask=None)
PyTorch's samples
repro/torch_masked_log_softmax_missing_5ac84b12.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.logaddexp" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.logaddexp:missing">torch.masked.logaddexp:missing: torch.masked.logaddexp does not exist
torch.masked.logaddexp(&lt;5&gt;, &lt;5&gt;, input_mask=None, other_mask=None)
PyTorch's samples
repro/torch_masked_logaddexp_missing_b898fdab.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.logsumexp" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.logsumexp:missing">torch.masked.logsumexp:missing: torch.masked.logsumexp does not exist
torch.masked.logsumexp(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_logsumexp_missing_fdaafd8e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.mean" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.mean:missing">torch.masked.mean:missing: torch.masked.mean does not exist
torch.masked.mean(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_mean_missing_ecf5f343.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.median" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.median:missing">torch.masked.median:missing: torch.masked.median does not exist
torch.masked.median(&lt;5&gt;, 0, mask=None)
PyTorch's samples
repro/torch_masked_median_missing_5c6a8af6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.norm" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.norm:missing">torch.masked.norm:missing: torch.masked.norm does not exist
torch.masked.norm(&lt;2&gt;, 2.0, mask=None)
PyTorch's samples
repro/torch_masked_norm_missing_92823b65.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.normalize" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.normalize:missing">torch.masked.normalize:missing: torch.masked.normalize does not exist
torch.masked.normalize(&lt;5&gt;, 2.0, 0)
PyTorch's samples
repro/torch_masked_normalize_missing_71bf6ce5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.prod" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.prod:missing">torch.masked.prod:missing: torch.masked.prod does not exist
torch.masked.prod(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_prod_missing_068a096d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.softmax" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.softmax:missing">torch.masked.softmax:missing: torch.masked.softmax does not exist
torch.masked.softmax(&lt;5&gt;, 0, mask=None)
PyTorch's samples
repro/torch_masked_softmax_missing_3275d872.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.softmin" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.softmin:missing">torch.masked.softmin:missing: torch.masked.softmin does not exist
torch.masked.softmin(&lt;5&gt;, 0, mask=None)
PyTorch's samples
repro/torch_masked_softmin_missing_a8c3fc75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.std" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.std:missing">torch.masked.std:missing: torch.masked.std does not exist
torch.masked.std(&lt;5x5x5&gt;, mask=None)
PyTorch's samples
repro/torch_masked_std_missing_a8a41f75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.sum" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.sum:missing">torch.masked.sum:missing: torch.masked.sum does not exist
torch.masked.sum(&lt;2&gt;, mask=None)
PyTorch's samples
repro/torch_masked_sum_missing_0e3c1f48.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked.var" time="0.000">
      <failure type="blocked" message="blocked: torch.masked.var:missing">torch.masked.var:missing: torch.masked.var does not exist
torch.masked.var(&lt;5x5x5&gt;, mask=None)
PyTorch's samples
repro/torch_masked_var_missing_631c91a4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked_fill" time="0.000">
      <failure type="wrong" message="wrong: torch.masked_fill:wrong-gradient">torch.masked_fill:wrong-gradient: x2.grad: got no gradient
torch.masked_fill(&lt;5x5&gt;, &lt;bool 5x5&gt;, &lt;scalar&gt;)
PyTorch's samples
repro/torch_masked_fill_wrong_gradient_8612358b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked_scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.masked_scatter:missing">torch.masked_scatter:missing: torch.masked_scatter does not exist
torch.masked_scatter(&lt;5x5&gt;, &lt;bool 5x5&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_masked_scatter_missing_02fed7d8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.masked_select" time="0.000">
      <failure type="wrong" message="wrong: torch.masked_select:wrong-output">torch.masked_select:wrong-output: outputs[0]: off by 1.0e+00, but should be within 2e-03
torch.masked_select(&lt;scalar&gt;, &lt;bool scalar&gt;)
PyTorch's samples
repro/torch_masked_select_wrong_output_0e31f4ae.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.matmul" time="0.000">
      <failure type="wrong" message="wrong: torch.matmul:aborts, torch.matmul:raises, torch.matmul:wrong-output">torch.matmul:aborts: Check failed: index &gt;= 0 (-1 vs. 0)
torch.matmul(&lt;10&gt;, &lt;5x5x10x5&gt;)
PyTorch's samples
repro/torch_matmul_aborts_c2a85130.py
torch.matmul:raises: RuntimeError: (1 vs 2)
torch.matmul(&lt;20&gt;, &lt;20&gt;)
PyTorch's samples
repro/torch_matmul_raises_b681a661.py
torch.matmul:wrong-output: outputs[0]: off by 1.4e-01, but should be within 2e-04
torch.matmul(&lt;5x0&gt;, &lt;0x10&gt;)
PyTorch's samples</failure>
    </testcase>
    <testcase classname="operators" name="torch.matrix_exp" time="0.000">
      <failure type="blocked" message="blocked: torch.matrix_exp:missing">torch.matrix_exp:missing: torch.matrix_exp does not exist
torch.matrix_exp(&lt;5x5&gt;)
PyTorch's samples
repro/torch_matrix_exp_missing_890d7f50.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.max" time="0.000">
      <failure type="blocked" message="blocked: torch.max:aborts">torch.max:aborts: Check failed: axis &lt; num_axes (0 vs. 0)
torch.max(&lt;scalar&gt;, 0)
PyTorch's samples
repro/torch_max_aborts_c0df8100.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.max_pool2d_with_indices_backward" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.maximum" time="0.000" />
    <testcase classname="operators" name="torch.mean" time="0.000" />
    <testcase classname="operators" name="torch.median" time="0.000">
      <failure type="blocked" message="blocked: torch.median:aborts">torch.median:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.median(&lt;scalar&gt;, dim=0)
PyTorch's samples
repro/torch_median_aborts_f9522442.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.meshgrid" time="0.000" />
    <testcase classname="operators" name="torch.min" time="0.000">
      <failure type="blocked" message="blocked: torch.min:aborts">torch.min:aborts: Check failed: axis &lt; num_axes (0 vs. 0)
torch.min(&lt;scalar&gt;, 0)
PyTorch's samples
repro/torch_min_aborts_ddf0d885.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.minimum" time="0.000" />
    <testcase classname="operators" name="torch.mm" time="0.000">
      <failure type="wrong" message="wrong: torch.mm:wrong-gradient, torch.mm:wrong-output">torch.mm:wrong-gradient: x1.grad: off by 1.0e+19, but should be within 2e-04
torch.mm(&lt;0x5&gt;, &lt;5x10&gt;)
PyTorch's samples
repro/torch_mm_wrong_gradient_67481858.py
torch.mm:wrong-output: outputs[0]: off by 5.2e+00, but should be within 2e-04
torch.mm(&lt;5x0&gt;, &lt;0x10&gt;)
PyTorch's samples
repro/torch_mm_wrong_output_d056318b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.mode" time="0.000">
      <failure type="blocked" message="blocked: torch.mode:missing">torch.mode:missing: torch.mode does not exist
torch.mode(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_mode_missing_832f978d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.movedim" time="0.000" />
    <testcase classname="operators" name="torch.msort" time="0.000">
      <failure type="blocked" message="blocked: torch.msort:missing">torch.msort:missing: torch.msort does not exist
torch.msort(&lt;8000&gt;)
PyTorch's samples
repro/torch_msort_missing_bef19220.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.mul" time="0.000" />
    <testcase classname="operators" name="torch.multinomial" time="0.000" />
    <testcase classname="operators" name="torch.mv" time="0.000" />
    <testcase classname="operators" name="torch.mvlgamma" time="0.000">
      <failure type="blocked" message="blocked: torch.mvlgamma:missing">torch.mvlgamma:missing: torch.mvlgamma does not exist
torch.mvlgamma(&lt;5x5&gt;, 1)
PyTorch's samples
repro/torch_mvlgamma_missing_30a1367c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nan_to_num" time="0.000">
      <failure type="blocked" message="blocked: torch.nan_to_num:missing">torch.nan_to_num:missing: torch.nan_to_num does not exist
torch.nan_to_num(&lt;20&gt;)
PyTorch's samples
repro/torch_nan_to_num_missing_d5eb3e19.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nanmean" time="0.000">
      <failure type="blocked" message="blocked: torch.nanmean:missing">torch.nanmean:missing: torch.nanmean does not exist
torch.nanmean(&lt;2&gt;)
PyTorch's samples
repro/torch_nanmean_missing_6e525871.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nanmedian" time="0.000">
      <failure type="blocked" message="blocked: torch.nanmedian:missing">torch.nanmedian:missing: torch.nanmedian does not exist
torch.nanmedian(&lt;2&gt;)
PyTorch's samples
repro/torch_nanmedian_missing_bd0210f4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nanquantile" time="0.000">
      <failure type="blocked" message="blocked: torch.nanquantile:missing">torch.nanquantile:missing: torch.nanquantile does not exist
torch.nanquantile(&lt;2&gt;, 0.5)
PyTorch's samples
repro/torch_nanquantile_missing_028af162.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nansum" time="0.000">
      <failure type="wrong" message="wrong: torch.nansum:wrong-gradient">torch.nansum:wrong-gradient: x0.grad: off by 5.8e-01, but should be within 2e-04
torch.nansum(&lt;2x2&gt;)
PyTorch's samples
repro/torch_nansum_wrong_gradient_5d22a0e9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.narrow" time="0.000" />
    <testcase classname="operators" name="torch.narrow_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.narrow_copy:missing">torch.narrow_copy:missing: torch.narrow_copy does not exist
torch.narrow_copy(&lt;5x5x5&gt;, 1, 2, 2)
PyTorch's samples
repro/torch_narrow_copy_missing_dac20fcd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.native_batch_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.native_batch_norm:missing">torch.native_batch_norm:missing: torch.native_batch_norm does not exist
torch.native_batch_norm(&lt;5x5x5&gt;, &lt;5&gt;, &lt;5&gt;, &lt;5&gt;, &lt;5&gt;, True, 0.5, 0.6)
PyTorch's samples
repro/torch_native_batch_norm_missing_f1e492c0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.native_dropout_backward" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.native_layer_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.native_layer_norm:missing">torch.native_layer_norm:missing: torch.native_layer_norm does not exist
torch.native_layer_norm(&lt;1x2x3&gt;, (1, 2, 3), &lt;1x2x3&gt;, &lt;1x2x3&gt;, 0.5)
PyTorch's samples
repro/torch_native_layer_norm_missing_105bc4ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ne" time="0.000" />
    <testcase classname="operators" name="torch.neg" time="0.000" />
    <testcase classname="operators" name="torch.new_empty" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.new_empty:signature:size">torch.Tensor.new_empty:signature:size: TypeError: _new_empty() got an unexpected keyword argument 'size'
&lt;5x5&gt;.new_empty(size=(2, 0))
PyTorch's samples
repro/torch_Tensor_new_empty_signature_size_9fc8571d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.new_empty_strided" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.new_empty_strided:missing">torch.Tensor.new_empty_strided:missing: torch.Tensor.new_empty_strided does not exist
&lt;5x5&gt;.new_empty_strided((2, 0), (3, 4))
PyTorch's samples
repro/torch_Tensor_new_empty_strided_missing_1f56c778.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.new_full" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.new_full:raises">torch.Tensor.new_full:raises: AssertionError: size of tensor doesn't exists
&lt;scalar&gt;.new_full((), -1.765825867652893)
PyTorch's samples
repro/torch_Tensor_new_full_raises_3b956c61.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.new_ones" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.new_ones:signature:size">torch.Tensor.new_ones:signature:size: TypeError: _new_ones() got an unexpected keyword argument 'size'
&lt;5x5&gt;.new_ones(size=(2, 0))
PyTorch's samples
repro/torch_Tensor_new_ones_signature_size_df7025fd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.new_zeros" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.new_zeros:signature:size">torch.Tensor.new_zeros:signature:size: TypeError: _new_zeros() got an unexpected keyword argument 'size'
&lt;5x5&gt;.new_zeros(size=(2, 0))
PyTorch's samples
repro/torch_Tensor_new_zeros_signature_size_3d039f38.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nextafter" time="0.000">
      <failure type="blocked" message="blocked: torch.nextafter:missing">torch.nextafter:missing: torch.nextafter does not exist
torch.nextafter(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_nextafter_missing_6219b325.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveAvgPool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveAvgPool1d:raises">torch.nn.AdaptiveAvgPool1d:raises: AssertionError: the length of 'output_size' does not match the input size, 1 expected
torch.nn.AdaptiveAvgPool1d(3)(&lt;3x5&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveAvgPool1d_raises_abf8effc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveAvgPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveAvgPool2d:raises">torch.nn.AdaptiveAvgPool2d:raises: AssertionError: expected 4-dimensional tensor, but got 3-dimensional tensor
torch.nn.AdaptiveAvgPool2d(3)(&lt;3x5x6&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveAvgPool2d_raises_d8fc91c9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveAvgPool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveAvgPool3d:raises">torch.nn.AdaptiveAvgPool3d:raises: AssertionError: expected 5-dimensional tensor, but got 4-dimensional tensor
torch.nn.AdaptiveAvgPool3d(3)(&lt;3x5x2x7&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveAvgPool3d_raises_3c73c513.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveMaxPool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveMaxPool1d:raises">torch.nn.AdaptiveMaxPool1d:raises: AssertionError: the length of 'output_size' does not match the input size, 1 expected
torch.nn.AdaptiveMaxPool1d(3)(&lt;3x5&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveMaxPool1d_raises_05b4c986.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveMaxPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveMaxPool2d:raises">torch.nn.AdaptiveMaxPool2d:raises: SystemError: &lt;built-in function adaptive_max_pool2d&gt; returned a result with an exception set
torch.nn.AdaptiveMaxPool2d((3, None))(&lt;1x3x5x6&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveMaxPool2d_raises_55f4cf99.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AdaptiveMaxPool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AdaptiveMaxPool3d:raises">torch.nn.AdaptiveMaxPool3d:raises: AssertionError: expected 5-dimensional tensor, but got 4-dimensional tensor
torch.nn.AdaptiveMaxPool3d(3)(&lt;3x5x6x7&gt;)
PyTorch's samples
repro/torch_nn_AdaptiveMaxPool3d_raises_408322e6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AvgPool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AvgPool1d:aborts">torch.nn.AvgPool1d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (2 vs. 2) Shape: (3,6) visit index: 2 &gt; num_axes: 2
torch.nn.AvgPool1d(kernel_size=2)(&lt;3x6&gt;)
PyTorch's samples
repro/torch_nn_AvgPool1d_aborts_dc181738.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AvgPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AvgPool2d:aborts">torch.nn.AvgPool2d:aborts: the process was ended by SIGABRT
torch.nn.AvgPool2d((2, 2))(&lt;3x6x6&gt;)
PyTorch's samples
repro/torch_nn_AvgPool2d_aborts_c75d233d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.AvgPool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.AvgPool3d:aborts">torch.nn.AvgPool3d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (4 vs. 4) Shape: (3,4,4,4) visit index: 4 &gt; num_axes: 4
torch.nn.AvgPool3d((2, 2, 2))(&lt;3x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_AvgPool3d_aborts_9b60863b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.BCELoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.BCELoss:raises:weight">torch.nn.BCELoss:raises:weight: RuntimeError: ((10,) vs (15,10))
torch.nn.BCELoss(weight=&lt;10&gt;)(&lt;15x10&gt;, &lt;15x10&gt;)
PyTorch's samples
repro/torch_nn_BCELoss_raises_weight_ceb1aa5a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.BCEWithLogitsLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.BCEWithLogitsLoss:raises:weight">torch.nn.BCEWithLogitsLoss:raises:weight: RuntimeError: ((10,) vs (15,10))
torch.nn.BCEWithLogitsLoss(weight=&lt;10&gt;)(&lt;15x10&gt;, &lt;15x10&gt;)
PyTorch's samples
repro/torch_nn_BCEWithLogitsLoss_raises_weight_065a1c5b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.BatchNorm1d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.BatchNorm1d:signature:momentum, torch.nn.BatchNorm1d:wrong-state">torch.nn.BatchNorm1d:signature:momentum: TypeError: Error: normalization(): argument 'momentum' must be float, not &lt;class 'NoneType'&gt;
torch.nn.BatchNorm1d(10, 1e-05, None)(&lt;4x10&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm1d_signature_momentum_e62f0e56.py
torch.nn.BatchNorm1d:wrong-state: state['running_mean'] is overwritten, but should stay as it was
torch.nn.BatchNorm1d(5)(&lt;0x5x9&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm1d_wrong_state_f9908acc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.BatchNorm2d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.BatchNorm2d:signature:momentum, torch.nn.BatchNorm2d:wrong-state">torch.nn.BatchNorm2d:signature:momentum: TypeError: Error: normalization(): argument 'momentum' must be float, not &lt;class 'NoneType'&gt;
torch.nn.BatchNorm2d(3, 1e-05, None)(&lt;2x3x6x6&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm2d_signature_momentum_9671ac6e.py
torch.nn.BatchNorm2d:wrong-state: state['running_mean'] is overwritten, but should stay as it was
torch.nn.BatchNorm2d(5)(&lt;0x5x2x2&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm2d_wrong_state_6226b5e2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.BatchNorm3d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.BatchNorm3d:signature:momentum, torch.nn.BatchNorm3d:wrong-state">torch.nn.BatchNorm3d:signature:momentum: TypeError: Error: normalization(): argument 'momentum' must be float, not &lt;class 'NoneType'&gt;
torch.nn.BatchNorm3d(3, 1e-05, None)(&lt;2x3x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm3d_signature_momentum_2379ee2b.py
torch.nn.BatchNorm3d:wrong-state: state['running_mean'] is overwritten, but should stay as it was
torch.nn.BatchNorm3d(5)(&lt;0x5x2x2x2&gt;)
PyTorch's samples
repro/torch_nn_BatchNorm3d_wrong_state_d1134ce1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Bilinear" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Bilinear:missing">torch.nn.Bilinear:missing: torch.nn.Bilinear does not exist
torch.nn.Bilinear(2, 3, 4)(&lt;8x2&gt;, &lt;8x3&gt;)
PyTorch's samples
repro/torch_nn_Bilinear_missing_1f87dd29.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CELU" time="0.000" />
    <testcase classname="operators" name="torch.nn.CTCLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CTCLoss:signature">torch.nn.CTCLoss:signature: TypeError: Error: ctc_loss(): argument 'input_lengths' must be tensor, not &lt;class 'tuple'&gt;
torch.nn.CTCLoss()(&lt;50x3x15&gt;, &lt;int32 3x30&gt;, (50, 50, 50), (30, 25, 20))
PyTorch's samples
repro/torch_nn_CTCLoss_signature_8b108122.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CircularPad1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CircularPad1d:missing">torch.nn.CircularPad1d:missing: torch.nn.CircularPad1d does not exist
torch.nn.CircularPad1d(1)(&lt;3x4&gt;)
PyTorch's samples
repro/torch_nn_CircularPad1d_missing_c2a04d91.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CircularPad2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CircularPad2d:missing">torch.nn.CircularPad2d:missing: torch.nn.CircularPad2d does not exist
torch.nn.CircularPad2d(1)(&lt;3x4x5&gt;)
PyTorch's samples
repro/torch_nn_CircularPad2d_missing_58622797.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CircularPad3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CircularPad3d:missing">torch.nn.CircularPad3d:missing: torch.nn.CircularPad3d does not exist
torch.nn.CircularPad3d(1)(&lt;3x4x5x6&gt;)
PyTorch's samples
repro/torch_nn_CircularPad3d_missing_635fda2a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ConstantPad1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ConstantPad2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ConstantPad3d" time="0.000" />
    <testcase classname="operators" name="torch.nn.Conv1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Conv1d:raises">torch.nn.Conv1d:raises: RuntimeError: (3 vs 2)
torch.nn.Conv1d(4, 5, 3)(&lt;4x3&gt;)
PyTorch's samples
repro/torch_nn_Conv1d_raises_59e43d0b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Conv2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Conv2d:raises">torch.nn.Conv2d:raises: ValueError: The input channels 3 should be equal to self.in_channels 4.
torch.nn.Conv2d(4, 5, 3)(&lt;4x3x4&gt;)
PyTorch's samples
repro/torch_nn_Conv2d_raises_a3cb077d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Conv3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Conv3d:raises">torch.nn.Conv3d:raises: ValueError: The input channels should be equal to self.in_channels
torch.nn.Conv3d(4, 5, 3)(&lt;4x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_Conv3d_raises_3140b567.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ConvTranspose1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ConvTranspose1d:raises">torch.nn.ConvTranspose1d:raises: RuntimeError: (3 vs 2)
torch.nn.ConvTranspose1d(4, 5, 3)(&lt;4x3&gt;)
PyTorch's samples
repro/torch_nn_ConvTranspose1d_raises_360466ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ConvTranspose2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ConvTranspose2d:raises">torch.nn.ConvTranspose2d:raises: RuntimeError: (4 vs 3)
torch.nn.ConvTranspose2d(4, 5, 3)(&lt;4x3x4&gt;)
PyTorch's samples
repro/torch_nn_ConvTranspose2d_raises_04ebc54a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ConvTranspose3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ConvTranspose3d:raises">torch.nn.ConvTranspose3d:raises: RuntimeError: (5 vs 4)
torch.nn.ConvTranspose3d(4, 5, 3)(&lt;4x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_ConvTranspose3d_raises_390a2c5c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CosineEmbeddingLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CosineEmbeddingLoss:missing">torch.nn.CosineEmbeddingLoss:missing: torch.nn.CosineEmbeddingLoss does not exist
torch.nn.CosineEmbeddingLoss()(&lt;15x10&gt;, &lt;15x10&gt;, &lt;15&gt;)
PyTorch's samples
repro/torch_nn_CosineEmbeddingLoss_missing_17974dcf.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.CrossEntropyLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.CrossEntropyLoss:aborts">torch.nn.CrossEntropyLoss:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (1 vs. 1) Shape: (3,) visit index: 1 &gt; num_axes: 1
torch.nn.CrossEntropyLoss()(&lt;3&gt;, &lt;int64 scalar&gt;)
PyTorch's samples
repro/torch_nn_CrossEntropyLoss_aborts_e32527f7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ELU" time="0.000" />
    <testcase classname="operators" name="torch.nn.Embedding" time="0.000" />
    <testcase classname="operators" name="torch.nn.FractionalMaxPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.FractionalMaxPool2d:missing">torch.nn.FractionalMaxPool2d:missing: torch.nn.FractionalMaxPool2d does not exist
torch.nn.FractionalMaxPool2d(2, output_ratio=0.5, _random_samples=&lt;1x3x2&gt;)(&lt;1x3x5x7&gt;)
PyTorch's samples
repro/torch_nn_FractionalMaxPool2d_missing_b7a60fb7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.FractionalMaxPool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.FractionalMaxPool3d:missing">torch.nn.FractionalMaxPool3d:missing: torch.nn.FractionalMaxPool3d does not exist
torch.nn.FractionalMaxPool3d(2, output_ratio=0.5, _random_samples=&lt;2x4x3&gt;)(&lt;2x4x5x5x5&gt;)
PyTorch's samples
repro/torch_nn_FractionalMaxPool3d_missing_77609b3d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.GELU" time="0.000" />
    <testcase classname="operators" name="torch.nn.GLU" time="0.000" />
    <testcase classname="operators" name="torch.nn.GRU" time="0.000" />
    <testcase classname="operators" name="torch.nn.GRUCell" time="0.000" />
    <testcase classname="operators" name="torch.nn.GaussianNLLLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.GaussianNLLLoss:missing">torch.nn.GaussianNLLLoss:missing: torch.nn.GaussianNLLLoss does not exist
torch.nn.GaussianNLLLoss()(&lt;4x3&gt;, &lt;4x3&gt;, &lt;4x1&gt;)
PyTorch's samples
repro/torch_nn_GaussianNLLLoss_missing_76d144d6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.GroupNorm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.GroupNorm:raises">torch.nn.GroupNorm:raises: AssertionError: The dimensions of input tensor must larger than 2
torch.nn.GroupNorm(3, 12)(&lt;4x12&gt;)
PyTorch's samples
repro/torch_nn_GroupNorm_raises_6b4816d9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Hardshrink" time="0.000" />
    <testcase classname="operators" name="torch.nn.Hardswish" time="0.000" />
    <testcase classname="operators" name="torch.nn.Hardtanh" time="0.000" />
    <testcase classname="operators" name="torch.nn.HingeEmbeddingLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.HingeEmbeddingLoss:missing">torch.nn.HingeEmbeddingLoss:missing: torch.nn.HingeEmbeddingLoss does not exist
torch.nn.HingeEmbeddingLoss()(&lt;10&gt;, &lt;10&gt;)
PyTorch's samples
repro/torch_nn_HingeEmbeddingLoss_missing_67539d68.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.HuberLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.HuberLoss:missing">torch.nn.HuberLoss:missing: torch.nn.HuberLoss does not exist
torch.nn.HuberLoss()(&lt;5x10&gt;, &lt;5x10&gt;)
PyTorch's samples
repro/torch_nn_HuberLoss_missing_d673a80d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.InstanceNorm1d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.InstanceNorm1d:raises, torch.nn.InstanceNorm1d:wrong-output:track_running_stats, torch.nn.InstanceNorm1d:wrong-state:track_running_stats">torch.nn.InstanceNorm1d:raises: ValueError: InstanceNorm1d returns 0-filled tensor to 2D tensor.This is because InstanceNorm1d reshapes inputs to(1, N * C, ...) from (N, C,...) and this makesvariances 0.
torch.nn.InstanceNorm1d(3)(&lt;3x15&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm1d_raises_1e7dd142.py
torch.nn.InstanceNorm1d:wrong-output:track_running_stats: outputs[0]: off by 8.2e-01, but should be within 2e-04
torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)(&lt;4x3x15&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm1d_wrong_output_track_running_stats_a938bf76.py
torch.nn.InstanceNorm1d:wrong-state:track_running_stats: state['running_mean'] is left as it was, but should be written to
torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)(&lt;4x3x15&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm1d_wrong_state_track_running_stats_0db25478.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.InstanceNorm2d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.InstanceNorm2d:raises, torch.nn.InstanceNorm2d:wrong-output:track_running_stats, torch.nn.InstanceNorm2d:wrong-state:track_running_stats">torch.nn.InstanceNorm2d:raises: ValueError: expected 4D input (got 3D input)
torch.nn.InstanceNorm2d(3)(&lt;3x6x6&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm2d_raises_d7e65d0a.py
torch.nn.InstanceNorm2d:wrong-output:track_running_stats: outputs[0]: off by 8.1e-01, but should be within 2e-04
torch.nn.InstanceNorm2d(3, 1e-05, 0.1, False, True)(&lt;4x3x6x6&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm2d_wrong_output_track_running_stats_6ee5b181.py
torch.nn.InstanceNorm2d:wrong-state:track_running_stats: state['running_mean'] is left as it was, but should be written to
torch.nn.InstanceNorm2d(3, 1e-05, 0.1, False, True)(&lt;4x3x6x6&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm2d_wrong_state_track_running_stats_49d8401b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.InstanceNorm3d" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.InstanceNorm3d:raises, torch.nn.InstanceNorm3d:wrong-output:track_running_stats, torch.nn.InstanceNorm3d:wrong-state:track_running_stats">torch.nn.InstanceNorm3d:raises: ValueError: expected 5D input (got 4D input)
torch.nn.InstanceNorm3d(3)(&lt;3x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm3d_raises_ed2dd5ee.py
torch.nn.InstanceNorm3d:wrong-output:track_running_stats: outputs[0]: off by 8.1e-01, but should be within 2e-04
torch.nn.InstanceNorm3d(3, 1e-05, 0.1, False, True)(&lt;4x3x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm3d_wrong_output_track_running_stats_9e097d88.py
torch.nn.InstanceNorm3d:wrong-state:track_running_stats: state['running_mean'] is left as it was, but should be written to
torch.nn.InstanceNorm3d(3, 1e-05, 0.1, False, True)(&lt;4x3x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_InstanceNorm3d_wrong_state_track_running_stats_86aaad42.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.KLDivLoss" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.KLDivLoss:wrong-gradient, torch.nn.KLDivLoss:wrong-output, torch.nn.KLDivLoss:wrong-output:reduction">torch.nn.KLDivLoss:wrong-gradient: x0.grad: got 0 NaN or infinite values, but should have 59
torch.nn.KLDivLoss()(&lt;10x10&gt;, &lt;10x10&gt;)
PyTorch's samples
repro/torch_nn_KLDivLoss_wrong_gradient_7b2e7ad8.py
torch.nn.KLDivLoss:wrong-output: outputs[0]: got 0 NaN or infinite values, but should have 1
torch.nn.KLDivLoss()(&lt;scalar&gt;, &lt;scalar&gt;)
PyTorch's samples
repro/torch_nn_KLDivLoss_wrong_output_dcf4c4e5.py
torch.nn.KLDivLoss:wrong-output:reduction: outputs[0]: got 22 NaN or infinite values, but should have 81
torch.nn.KLDivLoss(reduction='none')(&lt;10x10&gt;, &lt;10x10&gt;)
PyTorch's samples
repro/torch_nn_KLDivLoss_wrong_output_reduction_ccee61c4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.L1Loss" time="0.000" />
    <testcase classname="operators" name="torch.nn.LPPool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LPPool1d:missing">torch.nn.LPPool1d:missing: torch.nn.LPPool1d does not exist
torch.nn.LPPool1d(1.5, 2)(&lt;1x3x7&gt;)
PyTorch's samples
repro/torch_nn_LPPool1d_missing_8bb60892.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LPPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LPPool2d:missing">torch.nn.LPPool2d:missing: torch.nn.LPPool2d does not exist
torch.nn.LPPool2d(2, 2, 2)(&lt;1x3x7x7&gt;)
PyTorch's samples
repro/torch_nn_LPPool2d_missing_f2a7c1f6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LPPool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LPPool3d:missing">torch.nn.LPPool3d:missing: torch.nn.LPPool3d does not exist
torch.nn.LPPool3d(2, 2, 2)(&lt;1x3x7x7x7&gt;)
PyTorch's samples
repro/torch_nn_LPPool3d_missing_5480faf7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LSTM" time="0.000" />
    <testcase classname="operators" name="torch.nn.LSTMCell" time="0.000" />
    <testcase classname="operators" name="torch.nn.LayerNorm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LayerNorm:signature:bias">torch.nn.LayerNorm:signature:bias: TypeError: LayerNorm.__init__() got an unexpected keyword argument 'bias'
torch.nn.LayerNorm([2, 2, 5], bias=False)(&lt;4x2x2x5&gt;)
PyTorch's samples
repro/torch_nn_LayerNorm_signature_bias_4bc54650.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConv1d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConv2d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConv3d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConvTranspose1d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConvTranspose2d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LazyConvTranspose3d" time="0.000">
      <skipped type="invalid" message="invalid: the reference rejects it: RuntimeError: Can't access the shape of an uninitialized parameter or buffer. This error usually happens in `load_state_dict` when trying to load an uninitialized parameter into an initialized one. Call `forward` to initialize the parameters before accessing their attributes." />
    </testcase>
    <testcase classname="operators" name="torch.nn.LeakyReLU" time="0.000" />
    <testcase classname="operators" name="torch.nn.Linear" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Linear:raises, torch.nn.Linear:signature">torch.nn.Linear:raises: RuntimeError: Error: size mismatch, got 1, 3 x 5, 3
torch.nn.Linear(3, 5)(&lt;3&gt;)
PyTorch's samples
repro/torch_nn_Linear_raises_b9e5c043.py
torch.nn.Linear:signature: TypeError: Linear.forward() got an unexpected keyword argument 'input'
torch.nn.Linear(10, 8)(input=&lt;4x10&gt;)
PyTorch's samples
repro/torch_nn_Linear_signature_e47feb70.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LocalResponseNorm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LocalResponseNorm:missing">torch.nn.LocalResponseNorm:missing: torch.nn.LocalResponseNorm does not exist
torch.nn.LocalResponseNorm(3)(&lt;1x5x7&gt;)
PyTorch's samples
repro/torch_nn_LocalResponseNorm_missing_97fc554f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.LogSigmoid" time="0.000" />
    <testcase classname="operators" name="torch.nn.LogSoftmax" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.LogSoftmax:aborts">torch.nn.LogSoftmax:aborts: the process was ended by SIGSEGV
torch.nn.LogSoftmax()(&lt;scalar&gt;)
PyTorch's samples
repro/torch_nn_LogSoftmax_aborts_dfdf9f43.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.MSELoss" time="0.000" />
    <testcase classname="operators" name="torch.nn.MarginRankingLoss" time="0.000" />
    <testcase classname="operators" name="torch.nn.MaxPool1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.MaxPool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.MaxPool2d:aborts">torch.nn.MaxPool2d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (3 vs. 3) Shape: (3,7,7) visit index: 3 &gt; num_axes: 3
torch.nn.MaxPool2d((3, 3))(&lt;3x7x7&gt;)
PyTorch's samples
repro/torch_nn_MaxPool2d_aborts_f5773bfd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.MaxPool3d" time="0.000" />
    <testcase classname="operators" name="torch.nn.Mish" time="0.000" />
    <testcase classname="operators" name="torch.nn.MultiLabelMarginLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.MultiLabelMarginLoss:missing">torch.nn.MultiLabelMarginLoss:missing: torch.nn.MultiLabelMarginLoss does not exist
torch.nn.MultiLabelMarginLoss()(&lt;10&gt;, &lt;int64 10&gt;)
PyTorch's samples
repro/torch_nn_MultiLabelMarginLoss_missing_42d90cac.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.MultiLabelSoftMarginLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.MultiLabelSoftMarginLoss:missing">torch.nn.MultiLabelSoftMarginLoss:missing: torch.nn.MultiLabelSoftMarginLoss does not exist
torch.nn.MultiLabelSoftMarginLoss()(&lt;5x10&gt;, &lt;int64 5x10&gt;)
PyTorch's samples
repro/torch_nn_MultiLabelSoftMarginLoss_missing_651ba8ca.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.MultiMarginLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.MultiMarginLoss:missing">torch.nn.MultiMarginLoss:missing: torch.nn.MultiMarginLoss does not exist
torch.nn.MultiMarginLoss()(&lt;5x10&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_nn_MultiMarginLoss_missing_a61e5451.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.MultiheadAttention" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.MultiheadAttention:missing">torch.nn.MultiheadAttention:missing: torch.nn.MultiheadAttention does not exist
torch.nn.MultiheadAttention(embed_dim=3, num_heads=3, batch_first=True, bias=True, add_bias_kv=True, add_zero_attn=True)(&lt;3x3&gt;, &lt;3x3&gt;, &lt;3x3&gt;, key_padding_mask=None, attn_mask=None)
PyTorch's samples
repro/torch_nn_MultiheadAttention_missing_5c17afb9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.NLLLoss" time="0.000" />
    <testcase classname="operators" name="torch.nn.PReLU" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.PReLU:aborts">torch.nn.PReLU:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (1 vs. 1) Shape: (4,) visit index: 1 &gt; num_axes: 1
torch.nn.PReLU()(&lt;4&gt;)
PyTorch's samples
repro/torch_nn_PReLU_aborts_6ce31111.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.PoissonNLLLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.PoissonNLLLoss:missing">torch.nn.PoissonNLLLoss:missing: torch.nn.PoissonNLLLoss does not exist
torch.nn.PoissonNLLLoss()(&lt;2x3x4x5&gt;, &lt;2x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_PoissonNLLLoss_missing_f6fc7e07.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.RMSNorm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.RMSNorm:no-kernel">torch.nn.RMSNorm:no-kernel: RuntimeError: Cannot find the kernel matching Current OperatorConf. The Info of OperatorConf are op_name: rms_norm12 op_type_name: rms_norm DeviceType_Name: kCPU DataType_Name of x_0: kFloat DataType_Name of weight_0: kFloat DataType_Name of y_0: kFloat DataType_Name of inv_rms_0: kFloat
torch.nn.RMSNorm([5])(&lt;4x5x5&gt;)
PyTorch's samples
repro/torch_nn_RMSNorm_no_kernel_f6bbf960.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.RNN" time="0.000" />
    <testcase classname="operators" name="torch.nn.RNNCell" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReLU" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReLU6" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReflectionPad1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReflectionPad2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReflectionPad3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ReflectionPad3d:missing">torch.nn.ReflectionPad3d:missing: torch.nn.ReflectionPad3d does not exist
torch.nn.ReflectionPad3d(1)(&lt;2x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_ReflectionPad3d_missing_75326d51.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ReplicationPad1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReplicationPad2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ReplicationPad3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ReplicationPad3d:missing">torch.nn.ReplicationPad3d:missing: torch.nn.ReplicationPad3d does not exist
torch.nn.ReplicationPad3d(1)(&lt;3x4x5x6&gt;)
PyTorch's samples
repro/torch_nn_ReplicationPad3d_missing_ac9a2fab.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.SELU" time="0.000" />
    <testcase classname="operators" name="torch.nn.SiLU" time="0.000" />
    <testcase classname="operators" name="torch.nn.Sigmoid" time="0.000" />
    <testcase classname="operators" name="torch.nn.SmoothL1Loss" time="0.000" />
    <testcase classname="operators" name="torch.nn.SoftMarginLoss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.SoftMarginLoss:missing">torch.nn.SoftMarginLoss:missing: torch.nn.SoftMarginLoss does not exist
torch.nn.SoftMarginLoss()(&lt;5x5&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_nn_SoftMarginLoss_missing_2e0b41de.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Softmax" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Softmax:aborts">torch.nn.Softmax:aborts: the process was ended by SIGSEGV
torch.nn.Softmax()(&lt;scalar&gt;)
PyTorch's samples
repro/torch_nn_Softmax_aborts_2b60a7d6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Softmax2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Softmax2d:missing">torch.nn.Softmax2d:missing: torch.nn.Softmax2d does not exist
torch.nn.Softmax2d()(&lt;1x3x10x20&gt;)
PyTorch's samples
repro/torch_nn_Softmax2d_missing_2613d9ea.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Softmin" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Softmin:missing">torch.nn.Softmin:missing: torch.nn.Softmin does not exist
torch.nn.Softmin(1)(&lt;10x20&gt;)
PyTorch's samples
repro/torch_nn_Softmin_missing_de4d1aaa.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Softplus" time="0.000" />
    <testcase classname="operators" name="torch.nn.Softshrink" time="0.000" />
    <testcase classname="operators" name="torch.nn.Softsign" time="0.000" />
    <testcase classname="operators" name="torch.nn.Tanh" time="0.000" />
    <testcase classname="operators" name="torch.nn.Tanhshrink" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Tanhshrink:missing">torch.nn.Tanhshrink:missing: torch.nn.Tanhshrink does not exist
torch.nn.Tanhshrink()(&lt;2x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_Tanhshrink_missing_2d01503c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.Threshold" time="0.000" />
    <testcase classname="operators" name="torch.nn.Transformer" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.Transformer:missing">torch.nn.Transformer:missing: torch.nn.Transformer does not exist
torch.nn.Transformer(d_model=4, nhead=2, dim_feedforward=8, num_encoder_layers=1, num_decoder_layers=1, dropout=0.0, batch_first=True, norm_first=True, bias=True)(&lt;3x4&gt;, &lt;3x4&gt;, tgt_mask=None, src_mask=None, tgt_key_padding_mask=None, src_key_padding_mask=None)
PyTorch's samples
repro/torch_nn_Transformer_missing_06b2c5f9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.TransformerDecoderLayer" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.TransformerDecoderLayer:missing">torch.nn.TransformerDecoderLayer:missing: torch.nn.TransformerDecoderLayer does not exist
torch.nn.TransformerDecoderLayer(4, 2, 16, 0.0)(&lt;2x3x4&gt;, &lt;2x3x4&gt;)
PyTorch's samples
repro/torch_nn_TransformerDecoderLayer_missing_47d35865.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.TransformerEncoder" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.nn.TransformerEncoderLayer" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.TransformerEncoderLayer:missing">torch.nn.TransformerEncoderLayer:missing: torch.nn.TransformerEncoderLayer does not exist
torch.nn.TransformerEncoderLayer(4, 2, 16, 0.0)(&lt;2x3x4&gt;)
PyTorch's samples
repro/torch_nn_TransformerEncoderLayer_missing_27226591.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ZeroPad1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ZeroPad1d:missing">torch.nn.ZeroPad1d:missing: torch.nn.ZeroPad1d does not exist
torch.nn.ZeroPad1d(1)(&lt;3x4&gt;)
PyTorch's samples
repro/torch_nn_ZeroPad1d_missing_529879d9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.ZeroPad2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.ZeroPad3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.ZeroPad3d:missing">torch.nn.ZeroPad3d:missing: torch.nn.ZeroPad3d does not exist
torch.nn.ZeroPad3d(1)(&lt;3x4x5x6&gt;)
PyTorch's samples
repro/torch_nn_ZeroPad3d_missing_73e0d633.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_avg_pool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_avg_pool1d:aborts">torch.nn.functional.adaptive_avg_pool1d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (2 vs. 2) Shape: (8,8) visit index: 2 &gt; num_axes: 2
torch.nn.functional.adaptive_avg_pool1d(&lt;8x8&gt;, (5,))
PyTorch's samples
repro/torch_nn_functional_adaptive_avg_pool1d_aborts_d7205c41.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_avg_pool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_avg_pool2d:aborts">torch.nn.functional.adaptive_avg_pool2d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (3 vs. 3) Shape: (8,4,3) visit index: 3 &gt; num_axes: 3
torch.nn.functional.adaptive_avg_pool2d(&lt;8x4x3&gt;, 5)
PyTorch's samples
repro/torch_nn_functional_adaptive_avg_pool2d_aborts_bf2c98a0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_avg_pool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_avg_pool3d:aborts">torch.nn.functional.adaptive_avg_pool3d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (4 vs. 4) Shape: (8,8,8,8) visit index: 4 &gt; num_axes: 4
torch.nn.functional.adaptive_avg_pool3d(&lt;8x8x8x8&gt;, (5, 7, 4))
PyTorch's samples
repro/torch_nn_functional_adaptive_avg_pool3d_aborts_7c9b9f55.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_max_pool1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_max_pool1d:aborts">torch.nn.functional.adaptive_max_pool1d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (2 vs. 2) Shape: (4,4) visit index: 2 &gt; num_axes: 2
torch.nn.functional.adaptive_max_pool1d(&lt;4x4&gt;, 1, False)
PyTorch's samples
repro/torch_nn_functional_adaptive_max_pool1d_aborts_3adf7e25.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_max_pool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_max_pool2d:aborts">torch.nn.functional.adaptive_max_pool2d:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (3 vs. 3) Shape: (4,4,3) visit index: 3 &gt; num_axes: 3
torch.nn.functional.adaptive_max_pool2d(&lt;4x4x3&gt;, 3, False)
PyTorch's samples
repro/torch_nn_functional_adaptive_max_pool2d_aborts_e8acf679.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.adaptive_max_pool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.adaptive_max_pool3d:signature">torch.nn.functional.adaptive_max_pool3d:signature: TypeError: Error: adaptive_max_pool3d(): argument 'output_size' must be int64 list, not &lt;class 'tuple'&gt;
torch.nn.functional.adaptive_max_pool3d(&lt;1x4x4x3x5&gt;, (None, None, None), True)
PyTorch's samples
repro/torch_nn_functional_adaptive_max_pool3d_signature_814704f1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.alpha_dropout" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.alpha_dropout:missing">torch.nn.functional.alpha_dropout:missing: torch.nn.functional.alpha_dropout does not exist
torch.nn.functional.alpha_dropout(&lt;5x5&gt;, p=0.0, training=True)
PyTorch's samples
repro/torch_nn_functional_alpha_dropout_missing_43eecfa3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.avg_pool1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.avg_pool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.avg_pool2d:raises:padding, torch.nn.functional.avg_pool2d:raises:stride, torch.nn.functional.avg_pool2d:signature:divisor_override">torch.nn.functional.avg_pool2d:raises:padding: RuntimeError: vector::_M_range_check: __n (which is 1) &gt;= this-&gt;size() (which is 1)
torch.nn.functional.avg_pool2d(&lt;1x2x6x6&gt;, (4, 4), (2, 2), (2,))
PyTorch's samples
repro/torch_nn_functional_avg_pool2d_raises_padding_c7d057a2.py
torch.nn.functional.avg_pool2d:raises:stride: RuntimeError: Error: stride.size() should equal to dim.
torch.nn.functional.avg_pool2d(&lt;1x1x4x4&gt;, (2, 2), ())
PyTorch's samples
repro/torch_nn_functional_avg_pool2d_raises_stride_9e18561d.py
torch.nn.functional.avg_pool2d:signature:divisor_override: TypeError: Error: avg_pool2d(): argument 'divisor_override' must be int32, not &lt;class 'NoneType'&gt;
torch.nn.functional.avg_pool2d(&lt;1x2x6x6&gt;, (4, 4), (2, 2), 0, False, True, None)
PyTorch's samples
repro/torch_nn_functional_avg_pool2d_signature_divisor_override_2c8b12fd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.avg_pool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.avg_pool3d:signature:divisor_override">torch.nn.functional.avg_pool3d:signature:divisor_override: TypeError: Error: avg_pool3d(): argument 'divisor_override' must be int32, not &lt;class 'NoneType'&gt;
torch.nn.functional.avg_pool3d(&lt;1x1x6x5x6&gt;, (4, 5, 6), divisor_override=None)
PyTorch's samples
repro/torch_nn_functional_avg_pool3d_signature_divisor_override_f02abfe1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.batch_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.batch_norm:raises">torch.nn.functional.batch_norm:raises: RuntimeError: Error: NumAxes of x should be greater or equal than 2.
torch.nn.functional.batch_norm(&lt;0&gt;, &lt;0&gt;, &lt;0&gt;)
PyTorch's samples
repro/torch_nn_functional_batch_norm_raises_d673e0af.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.bilinear" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.bilinear:missing">torch.nn.functional.bilinear:missing: torch.nn.functional.bilinear does not exist
torch.nn.functional.bilinear(&lt;3&gt;, &lt;4&gt;, &lt;5x3x4&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_nn_functional_bilinear_missing_e05e8bcc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.binary_cross_entropy" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.binary_cross_entropy_with_logits" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.functional.binary_cross_entropy_with_logits:raises:weight, torch.nn.functional.binary_cross_entropy_with_logits:wrong-gradient:pos_weight">torch.nn.functional.binary_cross_entropy_with_logits:raises:weight: RuntimeError: ((1,) vs (5,5))
torch.nn.functional.binary_cross_entropy_with_logits(&lt;5x5&gt;, &lt;5x5&gt;, weight=&lt;1&gt;)
PyTorch's samples
repro/torch_nn_functional_binary_cross_entropy_with_logits_raises_weight_db225aa0.py
torch.nn.functional.binary_cross_entropy_with_logits:wrong-gradient:pos_weight: x1.grad: off by 8.0e+02, but should be within 2e-04
torch.nn.functional.binary_cross_entropy_with_logits(&lt;5x5&gt;, &lt;5x5&gt;, pos_weight=&lt;5&gt;)
PyTorch's samples
repro/torch_nn_functional_binary_cross_entropy_with_logits_wrong_gradient_pos_weight_f8b3188e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.celu" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.channel_shuffle" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.channel_shuffle:missing">torch.nn.functional.channel_shuffle:missing: torch.nn.functional.channel_shuffle does not exist
torch.nn.functional.channel_shuffle(&lt;1x4x10x10&gt;, 2)
PyTorch's samples
repro/torch_nn_functional_channel_shuffle_missing_239f05b0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv1d:raises, torch.nn.functional.conv1d:signature:padding">torch.nn.functional.conv1d:raises: RuntimeError: (3 vs 2)
torch.nn.functional.conv1d(&lt;3x4&gt;, &lt;3x3x3&gt;)
PyTorch's samples
repro/torch_nn_functional_conv1d_raises_2e9f80bf.py
torch.nn.functional.conv1d:signature:padding: TypeError: Error: conv1d(): argument 'padding' must be int32 list, not &lt;class 'str'&gt;
torch.nn.functional.conv1d(&lt;1x4x5&gt;, &lt;1x4x3&gt;, padding='valid')
PyTorch's samples
repro/torch_nn_functional_conv1d_signature_padding_465289b5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv2d:signature:padding">torch.nn.functional.conv2d:signature:padding: TypeError: Error: conv2d(): argument 'padding' must be int32 list, not &lt;class 'str'&gt;
torch.nn.functional.conv2d(&lt;1x4x5x5&gt;, &lt;1x4x2x3&gt;, padding='valid')
PyTorch's samples
repro/torch_nn_functional_conv2d_signature_padding_d5c27c7a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv3d:raises, torch.nn.functional.conv3d:signature:padding">torch.nn.functional.conv3d:raises: RuntimeError: (5 vs 4)
torch.nn.functional.conv3d(&lt;1x4x4x4&gt;, &lt;1x1x4x4x4&gt;)
PyTorch's samples
repro/torch_nn_functional_conv3d_raises_bfd75c84.py
torch.nn.functional.conv3d:signature:padding: TypeError: Error: conv3d(): argument 'padding' must be int32 list, not &lt;class 'str'&gt;
torch.nn.functional.conv3d(&lt;1x1x4x4x4&gt;, &lt;1x1x1x1x1&gt;, padding='same')
PyTorch's samples
repro/torch_nn_functional_conv3d_signature_padding_d71ee60b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv_transpose1d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv_transpose1d:raises">torch.nn.functional.conv_transpose1d:raises: RuntimeError: (3 vs 2)
torch.nn.functional.conv_transpose1d(&lt;1x4&gt;, &lt;1x2x3&gt;)
PyTorch's samples
repro/torch_nn_functional_conv_transpose1d_raises_f5c1125f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv_transpose2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv_transpose2d:raises">torch.nn.functional.conv_transpose2d:raises: RuntimeError: (4 vs 3)
torch.nn.functional.conv_transpose2d(&lt;1x4x3&gt;, &lt;1x2x3x4&gt;)
PyTorch's samples
repro/torch_nn_functional_conv_transpose2d_raises_f6569c44.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.conv_transpose3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.conv_transpose3d:raises">torch.nn.functional.conv_transpose3d:raises: RuntimeError: (5 vs 4)
torch.nn.functional.conv_transpose3d(&lt;1x4x3x4&gt;, &lt;1x2x3x4x5&gt;)
PyTorch's samples
repro/torch_nn_functional_conv_transpose3d_raises_10774028.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.cosine_embedding_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.cosine_embedding_loss:missing">torch.nn.functional.cosine_embedding_loss:missing: torch.nn.functional.cosine_embedding_loss does not exist
torch.nn.functional.cosine_embedding_loss(&lt;5x5&gt;, &lt;5x5&gt;, &lt;5&gt;, reduction='none', margin=0.9329070713842775)
PyTorch's samples
repro/torch_nn_functional_cosine_embedding_loss_missing_0ccb5ce5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.cosine_similarity" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.cosine_similarity:signature:x2">torch.nn.functional.cosine_similarity:signature:x2: TypeError: Error: cosine_similarity(): missing required argument y
torch.nn.functional.cosine_similarity(&lt;5x5&gt;, x2=&lt;5x5&gt;, dim=1)
PyTorch's samples
repro/torch_nn_functional_cosine_similarity_signature_x2_f2b382b8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.cross_entropy" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.ctc_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.ctc_loss:missing">torch.nn.functional.ctc_loss:missing: torch.nn.functional.ctc_loss does not exist
torch.nn.functional.ctc_loss(&lt;50x16x20&gt;, &lt;int64 16x30&gt;, [50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50], [24, 29, 27, 23, 13, 20, 19, 22, 28, 19, 21, 25, 12, 13, 12, 28], reduction='none', zero_infinity=True)
PyTorch's samples
repro/torch_nn_functional_ctc_loss_missing_13d65f1e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.dropout" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.dropout2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.dropout2d:raises">torch.nn.functional.dropout2d:raises: RuntimeError: dropout probability has to be between 0 and 1, but got 0.5
torch.nn.functional.dropout2d(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_nn_functional_dropout2d_raises_6eb59205.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.dropout3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.dropout3d:raises">torch.nn.functional.dropout3d:raises: RuntimeError: dropout probability has to be between 0 and 1, but got 0.5
torch.nn.functional.dropout3d(&lt;5x5x5x5&gt;)
PyTorch's samples
repro/torch_nn_functional_dropout3d_raises_e6d44f31.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.elu" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.elu:signature:defaults">torch.nn.functional.elu:signature:defaults: TypeError: Error: elu(): missing required argument alpha
torch.nn.functional.elu(&lt;20&gt;)
PyTorch's samples
repro/torch_nn_functional_elu_signature_defaults_144ffa05.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.embedding" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.embedding_bag" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.embedding_bag:missing">torch.nn.functional.embedding_bag:missing: torch.nn.functional.embedding_bag does not exist
torch.nn.functional.embedding_bag(&lt;int64 5&gt;, &lt;10x5&gt;, offsets=&lt;int64 2&gt;, mode='sum', per_sample_weights=&lt;5&gt;)
PyTorch's samples
repro/torch_nn_functional_embedding_bag_missing_019b9154.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.feature_alpha_dropout" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.feature_alpha_dropout:missing">torch.nn.functional.feature_alpha_dropout:missing: torch.nn.functional.feature_alpha_dropout does not exist
torch.nn.functional.feature_alpha_dropout(&lt;5x5x5x5&gt;, p=0.0, training=True)
PyTorch's samples
repro/torch_nn_functional_feature_alpha_dropout_missing_71777409.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.fractional_max_pool2d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.fractional_max_pool2d:missing">torch.nn.functional.fractional_max_pool2d:missing: torch.nn.functional.fractional_max_pool2d does not exist
torch.nn.functional.fractional_max_pool2d(&lt;1x3x9x9&gt;, 3, output_size=2, return_indices=False)
PyTorch's samples
repro/torch_nn_functional_fractional_max_pool2d_missing_e9777497.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.fractional_max_pool3d" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.fractional_max_pool3d:missing">torch.nn.functional.fractional_max_pool3d:missing: torch.nn.functional.fractional_max_pool3d does not exist
torch.nn.functional.fractional_max_pool3d(&lt;2x3x5x5x5&gt;, (2, 2, 2), output_size=2, return_indices=False)
PyTorch's samples
repro/torch_nn_functional_fractional_max_pool3d_missing_3bfa37f4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.gaussian_nll_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.gaussian_nll_loss:missing">torch.nn.functional.gaussian_nll_loss:missing: torch.nn.functional.gaussian_nll_loss does not exist
torch.nn.functional.gaussian_nll_loss(&lt;5&gt;, &lt;5&gt;, &lt;5&gt;, reduction='none')
PyTorch's samples
repro/torch_nn_functional_gaussian_nll_loss_missing_e2521bbc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.gelu" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.glu" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.grid_sample" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.group_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.group_norm:missing">torch.nn.functional.group_norm:missing: torch.nn.functional.group_norm does not exist
torch.nn.functional.group_norm(&lt;1x6x3&gt;, 2, weight=&lt;6&gt;, bias=&lt;6&gt;, eps=0.5)
PyTorch's samples
repro/torch_nn_functional_group_norm_missing_394359be.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.hardshrink" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.hardsigmoid" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.hardswish" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.hardtanh" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.hardtanh:signature:defaults">torch.nn.functional.hardtanh:signature:defaults: TypeError: Error: hardtanh(): missing required argument min_val
torch.nn.functional.hardtanh(&lt;20&gt;)
PyTorch's samples
repro/torch_nn_functional_hardtanh_signature_defaults_9e1f32e8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.hinge_embedding_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.hinge_embedding_loss:missing">torch.nn.functional.hinge_embedding_loss:missing: torch.nn.functional.hinge_embedding_loss does not exist
torch.nn.functional.hinge_embedding_loss(&lt;5&gt;, &lt;5&gt;, reduction='none', margin=8.396163642458497)
PyTorch's samples
repro/torch_nn_functional_hinge_embedding_loss_missing_4b0d93cc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.huber_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.huber_loss:missing">torch.nn.functional.huber_loss:missing: torch.nn.functional.huber_loss does not exist
torch.nn.functional.huber_loss(&lt;5&gt;, &lt;5&gt;, reduction='none', delta=8.698115367693557)
PyTorch's samples
repro/torch_nn_functional_huber_loss_missing_4c04f923.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.instance_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.instance_norm:missing">torch.nn.functional.instance_norm:missing: torch.nn.functional.instance_norm does not exist
torch.nn.functional.instance_norm(&lt;5x5x5&gt;, running_mean=&lt;5&gt;, running_var=&lt;5&gt;, weight=&lt;5&gt;, bias=&lt;5&gt;, momentum=0.5, eps=0.6)
PyTorch's samples
repro/torch_nn_functional_instance_norm_missing_370e4ac2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.interpolate" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.interpolate:raises:mode">torch.nn.functional.interpolate:raises:mode: ValueError: interpolation must be "nearest" or "bilinear" or "linear" or "area" or "bicubic" or "trilinear".
torch.nn.functional.interpolate(&lt;2x3x4&gt;, (3,), mode='nearest-exact')
PyTorch's samples
repro/torch_nn_functional_interpolate_raises_mode_1dbd5fe7.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.kl_div" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.functional.kl_div:wrong-output">torch.nn.functional.kl_div:wrong-output: outputs[0]: got 0 NaN or infinite values, but should have 1
torch.nn.functional.kl_div(&lt;2&gt;, &lt;2&gt;)
PyTorch's samples
repro/torch_nn_functional_kl_div_wrong_output_db7c75a8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.l1_loss" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.layer_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.layer_norm:raises">torch.nn.functional.layer_norm:raises: AssertionError: Input tensor dim must greater than normalized dim!
torch.nn.functional.layer_norm(&lt;1x2x3&gt;, (1, 2, 3))
PyTorch's samples
repro/torch_nn_functional_layer_norm_raises_88c99b38.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.leaky_relu" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.leaky_relu:signature:defaults, torch.nn.functional.leaky_relu:signature:negative_slope">torch.nn.functional.leaky_relu:signature:defaults: TypeError: Error: leaky_relu(): missing required argument alpha
torch.nn.functional.leaky_relu(&lt;10x10&gt;)
PyTorch's samples
repro/torch_nn_functional_leaky_relu_signature_defaults_06f249c8.py
torch.nn.functional.leaky_relu:signature:negative_slope: TypeError: Error: leaky_relu(): missing required argument alpha
torch.nn.functional.leaky_relu(&lt;10x10&gt;, negative_slope=0.01)
PyTorch's samples
repro/torch_nn_functional_leaky_relu_signature_negative_slope_31c7330c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.linear" time="0.000">
      <failure type="wrong" message="wrong: torch.nn.functional.linear:raises, torch.nn.functional.linear:wrong-gradient">torch.nn.functional.linear:raises: RuntimeError: Error: size mismatch, got 1, 3 x 4, 3
torch.nn.functional.linear(&lt;3&gt;, &lt;4x3&gt;)
PyTorch's samples
repro/torch_nn_functional_linear_raises_42d0a501.py
torch.nn.functional.linear:wrong-gradient: x1.grad: off by 1.7e+00, but should be within 2e-04
torch.nn.functional.linear(&lt;0x3&gt;, &lt;4x3&gt;)
PyTorch's samples
repro/torch_nn_functional_linear_wrong_gradient_f46e31b3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.local_response_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.local_response_norm:missing">torch.nn.functional.local_response_norm:missing: torch.nn.functional.local_response_norm does not exist
torch.nn.functional.local_response_norm(&lt;1x6x3&gt;, 2, alpha=3e-05, beta=0.5, k=1.25)
PyTorch's samples
repro/torch_nn_functional_local_response_norm_missing_b5932e9f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.logsigmoid" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.margin_ranking_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.margin_ranking_loss:missing">torch.nn.functional.margin_ranking_loss:missing: torch.nn.functional.margin_ranking_loss does not exist
torch.nn.functional.margin_ranking_loss(&lt;5&gt;, &lt;5&gt;, &lt;5&gt;, margin=0.0, reduction='sum')
PyTorch's samples
repro/torch_nn_functional_margin_ranking_loss_missing_da399194.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.max_pool1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.max_pool2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.max_pool3d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.max_unpool1d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.max_unpool2d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.max_unpool3d" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.mish" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.mse_loss" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.multi_head_attention_forward" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.multi_head_attention_forward:missing">torch.nn.functional.multi_head_attention_forward:missing: torch.nn.functional.multi_head_attention_forward does not exist
torch.nn.functional.multi_head_attention_forward(&lt;3x2x2&gt;, &lt;3x2x2&gt;, &lt;3x2x2&gt;, 2, 2, &lt;6x2&gt;, &lt;6&gt;, &lt;2&gt;, &lt;2&gt;, False, 0.5, &lt;2x2&gt;, &lt;2&gt;, q_proj_weight=None, k_proj_weight=None, v_proj_weight=None, attn_mask=&lt;3x3&gt;, training=True, use_separate_proj_weight=False)
PyTorch's samples
repro/torch_nn_functional_multi_head_attention_forward_missing_4fbfa139.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.multi_margin_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.multi_margin_loss:missing">torch.nn.functional.multi_margin_loss:missing: torch.nn.functional.multi_margin_loss does not exist
torch.nn.functional.multi_margin_loss(&lt;5&gt;, &lt;int64 1&gt;, p=2)
PyTorch's samples
repro/torch_nn_functional_multi_margin_loss_missing_55582a6d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.multilabel_margin_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.multilabel_margin_loss:missing">torch.nn.functional.multilabel_margin_loss:missing: torch.nn.functional.multilabel_margin_loss does not exist
torch.nn.functional.multilabel_margin_loss(&lt;5&gt;, &lt;int64 5&gt;)
PyTorch's samples
repro/torch_nn_functional_multilabel_margin_loss_missing_204b6ae1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.multilabel_soft_margin_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.multilabel_soft_margin_loss:missing">torch.nn.functional.multilabel_soft_margin_loss:missing: torch.nn.functional.multilabel_soft_margin_loss does not exist
torch.nn.functional.multilabel_soft_margin_loss(&lt;5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_nn_functional_multilabel_soft_margin_loss_missing_e12ad4ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.nll_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.nll_loss:missing">torch.nn.functional.nll_loss:missing: torch.nn.functional.nll_loss does not exist
torch.nn.functional.nll_loss(&lt;2x3&gt;, &lt;int64 2&gt;, reduction='none')
PyTorch's samples
repro/torch_nn_functional_nll_loss_missing_aac2a88c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.normalize" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.one_hot" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.pad" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.pad:raises:mode">torch.nn.functional.pad:raises:mode: NotImplementedError: 3D reflect padding are not supported for now
torch.nn.functional.pad(&lt;1x3x3x3x3&gt;, (1, 1, 1, 1, 1, 1), 'reflect')
PyTorch's samples
repro/torch_nn_functional_pad_raises_mode_82a416dc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.pairwise_distance" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.pdist" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.pdist:missing">torch.nn.functional.pdist:missing: torch.nn.functional.pdist does not exist
torch.nn.functional.pdist(&lt;1x1&gt;)
PyTorch's samples
repro/torch_nn_functional_pdist_missing_0b1f3b1a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.pixel_shuffle" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.pixel_shuffle:missing">torch.nn.functional.pixel_shuffle:missing: torch.nn.functional.pixel_shuffle does not exist
torch.nn.functional.pixel_shuffle(&lt;1x9x2x2&gt;, upscale_factor=1)
PyTorch's samples
repro/torch_nn_functional_pixel_shuffle_missing_812dd68d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.pixel_unshuffle" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.pixel_unshuffle:missing">torch.nn.functional.pixel_unshuffle:missing: torch.nn.functional.pixel_unshuffle does not exist
torch.nn.functional.pixel_unshuffle(&lt;1x1x6x6&gt;, downscale_factor=1)
PyTorch's samples
repro/torch_nn_functional_pixel_unshuffle_missing_2d51d3ce.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.poisson_nll_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.poisson_nll_loss:missing">torch.nn.functional.poisson_nll_loss:missing: torch.nn.functional.poisson_nll_loss does not exist
torch.nn.functional.poisson_nll_loss(&lt;5&gt;, &lt;5&gt;, log_input=True, full=True, reduction='none')
PyTorch's samples
repro/torch_nn_functional_poisson_nll_loss_missing_b6ad7cc0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.prelu" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.prelu:aborts, torch.nn.functional.prelu:signature:weight">torch.nn.functional.prelu:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (1 vs. 1) Shape: (5,) visit index: 1 &gt; num_axes: 1
torch.nn.functional.prelu(&lt;5&gt;, &lt;1&gt;)
PyTorch's samples
repro/torch_nn_functional_prelu_aborts_582413d8.py
torch.nn.functional.prelu:signature:weight: TypeError: Error: prelu(): missing required argument alpha
torch.nn.functional.prelu(&lt;5x5&gt;, weight=&lt;5&gt;)
PyTorch's samples
repro/torch_nn_functional_prelu_signature_weight_fc0ebbd8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.relu" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.relu6" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.rms_norm" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.rms_norm:missing">torch.nn.functional.rms_norm:missing: torch.nn.functional.rms_norm does not exist
torch.nn.functional.rms_norm(&lt;1x2x3&gt;, (1, 2, 3), &lt;1x2x3&gt;, eps=0.5)
PyTorch's samples
repro/torch_nn_functional_rms_norm_missing_305c5377.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.rrelu" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.rrelu:missing">torch.nn.functional.rrelu:missing: torch.nn.functional.rrelu does not exist
torch.nn.functional.rrelu(&lt;20&gt;, lower=0.0, upper=1.0, training=True)
PyTorch's samples
repro/torch_nn_functional_rrelu_missing_db2460e0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.scaled_dot_product_attention" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.scaled_dot_product_attention:missing">torch.nn.functional.scaled_dot_product_attention:missing: torch.nn.functional.scaled_dot_product_attention does not exist
torch.nn.functional.scaled_dot_product_attention(&lt;4x3x8&gt;, &lt;4x6x8&gt;, &lt;4x6x8&gt;, is_causal=True, dropout_p=0.0)
PyTorch's samples
repro/torch_nn_functional_scaled_dot_product_attention_missing_57470735.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.selu" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.silu" time="0.000">
      <failure type="blocked" message="blocked: torch.complex64:missing">torch.complex64:missing: torch.complex64 does not exist
torch.nn.functional.silu(&lt;complex64 20&gt;)
PyTorch's samples
repro/torch_complex64_missing_062b119d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.smooth_l1_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.smooth_l1_loss:signature:defaults, torch.nn.functional.smooth_l1_loss:signature:target">torch.nn.functional.smooth_l1_loss:signature:defaults: TypeError: Error: smooth_l1_loss(): missing required argument beta
torch.nn.functional.smooth_l1_loss(&lt;5&gt;, &lt;5&gt;, reduction='mean')
PyTorch's samples
repro/torch_nn_functional_smooth_l1_loss_signature_defaults_cb22e15a.py
torch.nn.functional.smooth_l1_loss:signature:target: TypeError: Error: smooth_l1_loss(): missing required argument label
torch.nn.functional.smooth_l1_loss(&lt;5&gt;, target=&lt;5&gt;, reduction='mean', beta=1.0)
PyTorch's samples
repro/torch_nn_functional_smooth_l1_loss_signature_target_c39a1331.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.soft_margin_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.soft_margin_loss:missing">torch.nn.functional.soft_margin_loss:missing: torch.nn.functional.soft_margin_loss does not exist
torch.nn.functional.soft_margin_loss(&lt;5&gt;, &lt;5&gt;, reduction='mean')
PyTorch's samples
repro/torch_nn_functional_soft_margin_loss_missing_2fe991b4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.softmin" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.softmin:missing">torch.nn.functional.softmin:missing: torch.nn.functional.softmin does not exist
torch.nn.functional.softmin(&lt;5&gt;, 0)
PyTorch's samples
repro/torch_nn_functional_softmin_missing_836b8796.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.softplus" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.softshrink" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.softshrink:signature:lambd">torch.nn.functional.softshrink:signature:lambd: TypeError: Error: softshrink(): got an unexpected keyword argument 'lambd'
torch.nn.functional.softshrink(&lt;5x5&gt;, lambd=0.0)
PyTorch's samples
repro/torch_nn_functional_softshrink_signature_lambd_1f61f0ef.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.softsign" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.tanhshrink" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.tanhshrink:missing">torch.nn.functional.tanhshrink:missing: torch.nn.functional.tanhshrink does not exist
torch.nn.functional.tanhshrink(&lt;20&gt;)
PyTorch's samples
repro/torch_nn_functional_tanhshrink_missing_ac2e6187.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.threshold" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.threshold:signature">torch.nn.functional.threshold:signature: TypeError: Error: threshold(): takes 1 positional arguments but 3 were given
torch.nn.functional.threshold(&lt;5&gt;, 3.611605167388916, -8.067646980285645)
PyTorch's samples
repro/torch_nn_functional_threshold_signature_141ae014.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.triplet_margin_loss" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.triplet_margin_loss:signature:defaults">torch.nn.functional.triplet_margin_loss:signature:defaults: TypeError: Error: triplet_margin_loss(): missing required argument p
torch.nn.functional.triplet_margin_loss(&lt;5x10&gt;, &lt;5x10&gt;, &lt;5x10&gt;, margin=1e-06)
PyTorch's samples
repro/torch_nn_functional_triplet_margin_loss_signature_defaults_2b434008.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.triplet_margin_with_distance_loss" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.unfold" time="0.000" />
    <testcase classname="operators" name="torch.nn.functional.upsample_bilinear" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.upsample_bilinear:missing">torch.nn.functional.upsample_bilinear:missing: torch.nn.functional.upsample_bilinear does not exist
torch.nn.functional.upsample_bilinear(&lt;2x3x4x4&gt;, size=torch.Size([3, 3]))
PyTorch's samples
repro/torch_nn_functional_upsample_bilinear_missing_687cd32d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nn.functional.upsample_nearest" time="0.000">
      <failure type="blocked" message="blocked: torch.nn.functional.upsample_nearest:missing">torch.nn.functional.upsample_nearest:missing: torch.nn.functional.upsample_nearest does not exist
torch.nn.functional.upsample_nearest(&lt;2x3x4&gt;, size=torch.Size([3]))
PyTorch's samples
repro/torch_nn_functional_upsample_nearest_missing_013fd2fb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.nonzero" time="0.000" />
    <testcase classname="operators" name="torch.nonzero_static" time="0.000">
      <failure type="blocked" message="blocked: torch.nonzero_static:missing">torch.nonzero_static:missing: torch.nonzero_static does not exist
torch.nonzero_static(&lt;5&gt;, size=0)
PyTorch's samples
repro/torch_nonzero_static_missing_27edcb96.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.norm" time="0.000">
      <failure type="wrong" message="wrong: torch.norm:raises:p, torch.norm:wrong-output:p">torch.norm:raises:p: RuntimeError: linalg.norm(): input must be 1-D or 2-D when dim is None and ord is not None
torch.norm(&lt;5x5x5&gt;, 1.5)
PyTorch's samples
repro/torch_norm_raises_p_e0d85c44.py
torch.norm:wrong-output:p: outputs[0]: off by 3.1e+01, but should be within 2e-03
torch.norm(&lt;5x5&gt;, float('-inf'))
PyTorch's samples
repro/torch_norm_wrong_output_p_99797b65.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.normal" time="0.000">
      <failure type="blocked" message="blocked: torch.normal:signature, torch.strided:missing">torch.normal:signature: TypeError: Error: normal(): received an invalid combination of arguments.
torch.normal(&lt;3&gt;, &lt;3&gt;)
PyTorch's samples
repro/torch_normal_signature_9b87c155.py
torch.strided:missing: torch.strided does not exist
torch.normal(0.3, 1.6, [2, 2, 2], dtype=torch.float32, layout=torch.strided, device='cpu')
PyTorch's samples
repro/torch_strided_missing_7d189245.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ones" time="0.000" />
    <testcase classname="operators" name="torch.ones_like" time="0.000" />
    <testcase classname="operators" name="torch.ops.aten._efficient_attention_forward" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.ops.aten._flash_attention_forward" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.ops.aten._safe_softmax.default" time="0.000">
      <failure type="blocked" message="blocked: torch.ops.aten._safe_softmax.default:missing">torch.ops.aten._safe_softmax.default:missing: torch.ops.aten._safe_softmax.default does not exist
torch.ops.aten._safe_softmax.default(&lt;2x3x4&gt;, dim=1)
PyTorch's samples
repro/torch_ops_aten_safe_softmax_default_missing_468da5f8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.ormqr" time="0.000">
      <failure type="blocked" message="blocked: torch.ormqr:missing">torch.ormqr:missing: torch.ormqr does not exist
torch.ormqr(&lt;5x5&gt;, &lt;5&gt;, &lt;5x5&gt;, left=True, transpose=True)
PyTorch's samples
repro/torch_ormqr_missing_7bafde71.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.outer" time="0.000">
      <failure type="blocked" message="blocked: torch.outer:missing">torch.outer:missing: torch.outer does not exist
torch.outer(&lt;5&gt;, &lt;10&gt;)
PyTorch's samples
repro/torch_outer_missing_cd5cd4c4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.pca_lowrank" time="0.000">
      <failure type="blocked" message="blocked: torch.pca_lowrank:missing">torch.pca_lowrank:missing: torch.pca_lowrank does not exist
torch.pca_lowrank(&lt;3x3&gt;, q=2, center=False)
PyTorch's samples
repro/torch_pca_lowrank_missing_47b42bd8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.permute" time="0.000" />
    <testcase classname="operators" name="torch.permute_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.permute_copy:missing">torch.permute_copy:missing: torch.permute_copy does not exist
torch.permute_copy(&lt;1x2x3x4&gt;, (0, 2, 3, 1))
PyTorch's samples
repro/torch_permute_copy_missing_1d503a75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.pinverse" time="0.000">
      <failure type="blocked" message="blocked: torch.pinverse:missing">torch.pinverse:missing: torch.pinverse does not exist
torch.pinverse(&lt;5x5&gt;)
PyTorch's samples
repro/torch_pinverse_missing_a08bc684.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.polar" time="0.000">
      <failure type="blocked" message="blocked: torch.polar:missing">torch.polar:missing: torch.polar does not exist
torch.polar(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_polar_missing_2af1ba40.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.polygamma" time="0.000">
      <failure type="blocked" message="blocked: torch.polygamma:missing">torch.polygamma:missing: torch.polygamma does not exist
torch.polygamma(1, &lt;5x5&gt;)
PyTorch's samples
repro/torch_polygamma_missing_8a1486b6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.positive" time="0.000">
      <failure type="blocked" message="blocked: torch.positive:missing">torch.positive:missing: torch.positive does not exist
torch.positive(&lt;20x20&gt;)
PyTorch's samples
repro/torch_positive_missing_ae2e3f60.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.pow" time="0.000" />
    <testcase classname="operators" name="torch.prod" time="0.000">
      <failure type="wrong" message="wrong: torch.prod:wrong-gradient">torch.prod:wrong-gradient: x0.grad: got 15 NaN or infinite values, but should have 0
torch.prod(&lt;5x5x5&gt;, 1)
PyTorch's samples
repro/torch_prod_wrong_gradient_208a446d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.put" time="0.000">
      <failure type="blocked" message="blocked: torch.put:missing">torch.put:missing: torch.put does not exist
torch.put(&lt;3x3&gt;, &lt;int64 3&gt;, &lt;3&gt;, True)
PyTorch's samples
repro/torch_put_missing_9ed1488d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.qr" time="0.000">
      <failure type="blocked" message="blocked: torch.qr:missing">torch.qr:missing: torch.qr does not exist
torch.qr(&lt;5x5&gt;)
PyTorch's samples
repro/torch_qr_missing_c5fde087.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.quantile" time="0.000">
      <failure type="blocked" message="blocked: torch.quantile:raises:dim, torch.quantile:signature">torch.quantile:raises:dim: RuntimeError: for now oneflow.quantile only support `input` tensor with 2 dims.
torch.quantile(&lt;2&gt;, 0.5, dim=0)
PyTorch's samples
repro/torch_quantile_raises_dim_6c8a59a9.py
torch.quantile:signature: TypeError: Error: quantile(): missing required argument dim
torch.quantile(&lt;2&gt;, 0.5)
PyTorch's samples
repro/torch_quantile_signature_a32b6b74.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.rad2deg" time="0.000">
      <failure type="blocked" message="blocked: torch.rad2deg:missing">torch.rad2deg:missing: torch.rad2deg does not exist
torch.rad2deg(&lt;20x20&gt;)
PyTorch's samples
repro/torch_rad2deg_missing_e17f63e2.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.rand_like" time="0.000">
      <failure type="blocked" message="blocked: torch.rand_like:missing">torch.rand_like:missing: torch.rand_like does not exist
torch.rand_like(&lt;5x5&gt;)
PyTorch's samples
repro/torch_rand_like_missing_d9366d34.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.randint" time="0.000" />
    <testcase classname="operators" name="torch.randint_like" time="0.000">
      <failure type="wrong" message="wrong: torch.randint_like:wrong-output">torch.randint_like:wrong-output: outputs[0]: got int64, but should be float32
torch.randint_like(&lt;5x5&gt;, 10)
PyTorch's samples
repro/torch_randint_like_wrong_output_c536bad0.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.randn" time="0.000" />
    <testcase classname="operators" name="torch.randn_like" time="0.000" />
    <testcase classname="operators" name="torch.ravel" time="0.000">
      <failure type="blocked" message="blocked: torch.ravel:missing">torch.ravel:missing: torch.ravel does not exist
torch.ravel(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_ravel_missing_7e8e8857.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.real" time="0.000">
      <failure type="blocked" message="blocked: torch.real:missing">torch.real:missing: torch.real does not exist
torch.real(&lt;20&gt;)
PyTorch's samples
repro/torch_real_missing_2460f56b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.reciprocal" time="0.000" />
    <testcase classname="operators" name="torch.remainder" time="0.000">
      <failure type="blocked" message="blocked: torch.remainder:missing">torch.remainder:missing: torch.remainder does not exist
torch.remainder(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_remainder_missing_1059cca8.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.renorm" time="0.000">
      <failure type="blocked" message="blocked: torch.renorm:missing">torch.renorm:missing: torch.renorm does not exist
torch.renorm(&lt;5x5x5&gt;, 2, 1, 0.5)
PyTorch's samples
repro/torch_renorm_missing_b4699bfb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.repeat" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.repeat:raises, torch.Tensor.repeat:signature:repeats">torch.Tensor.repeat:raises: RuntimeError: Error: The expanded size of the tensor (0) must match the existing size (2) at non-singleton dimension 0. Target sizes: (0,). Tensor sizes: (2,)
&lt;2&gt;.repeat((0,))
PyTorch's samples
repro/torch_Tensor_repeat_raises_7f165904.py
torch.Tensor.repeat:signature:repeats: TypeError: _repeat() got an unexpected keyword argument 'repeats'
&lt;3x2&gt;.repeat(repeats=(3, 1, 1))
PyTorch's samples
repro/torch_Tensor_repeat_signature_repeats_24ee0ff1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.repeat_interleave" time="0.000">
      <failure type="blocked" message="blocked: torch.repeat_interleave:aborts, torch.repeat_interleave:signature">torch.repeat_interleave:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.repeat_interleave(&lt;scalar&gt;, repeats=2)
PyTorch's samples
repro/torch_repeat_interleave_aborts_9d2d5271.py
torch.repeat_interleave:signature: TypeError: Error: repeat_interleave(): received an invalid combination of arguments.
torch.repeat_interleave(&lt;4x1&gt;, repeats=&lt;int64 4&gt;)
PyTorch's samples
repro/torch_repeat_interleave_signature_619e0018.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.reshape" time="0.000" />
    <testcase classname="operators" name="torch.reshape_as" time="0.000" />
    <testcase classname="operators" name="torch.resize_" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.resize_:missing">torch.Tensor.resize_:missing: torch.Tensor.resize_ does not exist
&lt;5x5x5&gt;.resize_((25, 5))
PyTorch's samples
repro/torch_Tensor_resize_missing_20b4764e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.resize_as_" time="0.000">
      <failure type="blocked" message="blocked: torch.resize_as_:missing">torch.resize_as_:missing: torch.resize_as_ does not exist
torch.resize_as_(&lt;5x5x5&gt;, &lt;5x5x5&gt;)
PyTorch's samples
repro/torch_resize_as_missing_210a9ef5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.resolve_conj" time="0.000">
      <failure type="blocked" message="blocked: torch.resolve_conj:missing">torch.resolve_conj:missing: torch.resolve_conj does not exist
torch.resolve_conj(&lt;5x5&gt;)
PyTorch's samples
repro/torch_resolve_conj_missing_aeb29440.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.resolve_neg" time="0.000">
      <failure type="blocked" message="blocked: torch.resolve_neg:missing">torch.resolve_neg:missing: torch.resolve_neg does not exist
torch.resolve_neg(&lt;5x5&gt;)
PyTorch's samples
repro/torch_resolve_neg_missing_a8407a7d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.roll" time="0.000">
      <failure type="blocked" message="blocked: torch.roll:aborts">torch.roll:aborts: the process was ended by SIGFPE
torch.roll(&lt;0x0x0&gt;, 0)
PyTorch's samples
repro/torch_roll_aborts_06c7c36f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.rot90" time="0.000">
      <failure type="blocked" message="blocked: torch.rot90:missing">torch.rot90:missing: torch.rot90 does not exist
torch.rot90(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_rot90_missing_aa6a55fb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.round" time="0.000">
      <failure type="blocked" message="blocked: torch.round:signature">torch.round:signature: TypeError: Error: round(): got an unexpected keyword argument 'decimals'
torch.round(&lt;20&gt;, decimals=0)
PyTorch's samples
repro/torch_round_signature_01f56531.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.rsqrt" time="0.000" />
    <testcase classname="operators" name="torch.rsub" time="0.000">
      <failure type="blocked" message="blocked: torch.rsub:missing">torch.rsub:missing: torch.rsub does not exist
torch.rsub(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_rsub_missing_924d162e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.scalar_tensor" time="0.000">
      <failure type="blocked" message="blocked: torch.scalar_tensor:missing">torch.scalar_tensor:missing: torch.scalar_tensor does not exist
torch.scalar_tensor(-5, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_scalar_tensor_missing_d2687fb3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.scatter:aborts">torch.scatter:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.scatter(&lt;scalar&gt;, 0, &lt;int64 scalar&gt;, &lt;scalar&gt;)
PyTorch's samples
repro/torch_scatter_aborts_b5374277.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.scatter_add" time="0.000" />
    <testcase classname="operators" name="torch.scatter_reduce" time="0.000">
      <failure type="blocked" message="blocked: torch.scatter_reduce:missing">torch.scatter_reduce:missing: torch.scatter_reduce does not exist
torch.scatter_reduce(&lt;10x5&gt;, 0, &lt;int64 5x5&gt;, &lt;5x5&gt;, 'sum', include_self=False)
PyTorch's samples
repro/torch_scatter_reduce_missing_9619e452.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.searchsorted" time="0.000">
      <failure type="blocked" message="blocked: torch.searchsorted:signature:input, torch.searchsorted:signature:side, torch.searchsorted:signature:sorter">torch.searchsorted:signature:input: TypeError: Error: searchsorted(): received an invalid combination of arguments.
torch.searchsorted(&lt;10&gt;, input=&lt;10&gt;, out_int32=False, right=False)
PyTorch's samples
repro/torch_searchsorted_signature_input_7d5f4efa.py
torch.searchsorted:signature:side: TypeError: Error: searchsorted(): received an invalid combination of arguments.
torch.searchsorted(&lt;10&gt;, &lt;10&gt;, side='left')
PyTorch's samples
repro/torch_searchsorted_signature_side_b6a5d3b2.py
torch.searchsorted:signature:sorter: TypeError: Error: searchsorted(): received an invalid combination of arguments.
torch.searchsorted(&lt;10&gt;, &lt;10&gt;, sorter=&lt;int64 10&gt;)
PyTorch's samples
repro/torch_searchsorted_signature_sorter_7a28eaba.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.select" time="0.000" />
    <testcase classname="operators" name="torch.select_scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.select_scatter:missing">torch.select_scatter:missing: torch.select_scatter does not exist
torch.select_scatter(&lt;5x5x5&gt;, &lt;5x5&gt;, 1, 2)
PyTorch's samples
repro/torch_select_scatter_missing_2118eed6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sgn" time="0.000">
      <failure type="blocked" message="blocked: torch.sgn:missing">torch.sgn:missing: torch.sgn does not exist
torch.sgn(&lt;20x20&gt;)
PyTorch's samples
repro/torch_sgn_missing_95c61154.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.short" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.short:missing">torch.Tensor.short:missing: torch.Tensor.short does not exist
&lt;2x3&gt;.short()
PyTorch's samples
repro/torch_Tensor_short_missing_c5538fff.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sigmoid" time="0.000" />
    <testcase classname="operators" name="torch.sign" time="0.000" />
    <testcase classname="operators" name="torch.signal.windows.bartlett" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.bartlett:missing">torch.signal.windows.bartlett:missing: torch.signal.windows.bartlett does not exist
torch.signal.windows.bartlett(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_bartlett_missing_a81f3877.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.blackman" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.blackman:missing">torch.signal.windows.blackman:missing: torch.signal.windows.blackman does not exist
torch.signal.windows.blackman(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_blackman_missing_3841c068.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.cosine" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.cosine:missing">torch.signal.windows.cosine:missing: torch.signal.windows.cosine does not exist
torch.signal.windows.cosine(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_cosine_missing_134d92c3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.exponential" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.exponential:missing">torch.signal.windows.exponential:missing: torch.signal.windows.exponential does not exist
torch.signal.windows.exponential(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False, tau=2.78)
PyTorch's samples
repro/torch_signal_windows_exponential_missing_2a8e3cb5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.gaussian" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.gaussian:missing">torch.signal.windows.gaussian:missing: torch.signal.windows.gaussian does not exist
torch.signal.windows.gaussian(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False, std=1.92)
PyTorch's samples
repro/torch_signal_windows_gaussian_missing_1791fe54.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.general_cosine" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.general_cosine:missing">torch.signal.windows.general_cosine:missing: torch.signal.windows.general_cosine does not exist
torch.signal.windows.general_cosine(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False, a=[0.54, 0.46])
PyTorch's samples
repro/torch_signal_windows_general_cosine_missing_486ee883.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.general_hamming" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.general_hamming:missing">torch.signal.windows.general_hamming:missing: torch.signal.windows.general_hamming does not exist
torch.signal.windows.general_hamming(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False, alpha=0.54)
PyTorch's samples
repro/torch_signal_windows_general_hamming_missing_8b00f528.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.hamming" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.hamming:missing">torch.signal.windows.hamming:missing: torch.signal.windows.hamming does not exist
torch.signal.windows.hamming(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_hamming_missing_4ede1468.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.hann" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.hann:missing">torch.signal.windows.hann:missing: torch.signal.windows.hann does not exist
torch.signal.windows.hann(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_hann_missing_a2cedbd1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.kaiser" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.kaiser:missing">torch.signal.windows.kaiser:missing: torch.signal.windows.kaiser does not exist
torch.signal.windows.kaiser(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False, beta=12.0)
PyTorch's samples
repro/torch_signal_windows_kaiser_missing_1a19d8a3.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signal.windows.nuttall" time="0.000">
      <failure type="blocked" message="blocked: torch.signal.windows.nuttall:missing">torch.signal.windows.nuttall:missing: torch.signal.windows.nuttall does not exist
torch.signal.windows.nuttall(0, sym=True, device='cpu', dtype=torch.float32, requires_grad=False)
PyTorch's samples
repro/torch_signal_windows_nuttall_missing_1bdc012e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.signbit" time="0.000">
      <failure type="blocked" message="blocked: torch.signbit:missing">torch.signbit:missing: torch.signbit does not exist
torch.signbit(&lt;20x20&gt;)
PyTorch's samples
repro/torch_signbit_missing_da03c351.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sin" time="0.000" />
    <testcase classname="operators" name="torch.sinc" time="0.000">
      <failure type="blocked" message="blocked: torch.sinc:missing">torch.sinc:missing: torch.sinc does not exist
torch.sinc(&lt;20&gt;)
PyTorch's samples
repro/torch_sinc_missing_f8f81b42.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sinh" time="0.000" />
    <testcase classname="operators" name="torch.slice" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.slice_scatter" time="0.000">
      <failure type="blocked" message="blocked: torch.slice_scatter:missing">torch.slice_scatter:missing: torch.slice_scatter does not exist
torch.slice_scatter(&lt;20x20x20&gt;, &lt;20x20x20&gt;, 0, 0, 20, 1)
PyTorch's samples
repro/torch_slice_scatter_missing_9127a483.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.softmax" time="0.000">
      <failure type="blocked" message="blocked: torch.softmax:aborts, torch.softmax:signature:dtype">torch.softmax:aborts: the process was ended by SIGFPE
torch.softmax(&lt;5x0x0&gt;, -1)
PyTorch's samples
repro/torch_softmax_aborts_2c4bbcb3.py
torch.softmax:signature:dtype: TypeError: Error: softmax(): got an unexpected keyword argument 'dtype'
torch.softmax(&lt;5&gt;, 0, dtype=torch.float64)
PyTorch's samples
repro/torch_softmax_signature_dtype_fde648ba.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sort" time="0.000">
      <failure type="wrong" message="wrong: torch.sort:aborts, torch.sort:signature, torch.sort:wrong-output">torch.sort:aborts: the process was ended by SIGSEGV
torch.sort(&lt;scalar&gt;)
PyTorch's samples
repro/torch_sort_aborts_65b1df3b.py
torch.sort:signature: TypeError: Error: sort(): got an unexpected keyword argument 'stable'
torch.sort(&lt;5x5x5&gt;, stable=True)
PyTorch's samples
repro/torch_sort_signature_aaf9c38c.py
torch.sort:wrong-output: outputs[1]: got int32, but should be int64
torch.sort(&lt;8000&gt;)
PyTorch's samples
repro/torch_sort_wrong_output_2cfa3e4b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sparse.mm" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.sparse.sampled_addmm" time="0.000">
      <skipped type="invalid" message="invalid: none of its samples can be written as a call" />
    </testcase>
    <testcase classname="operators" name="torch.special.airy_ai" time="0.000">
      <failure type="blocked" message="blocked: torch.special.airy_ai:missing">torch.special.airy_ai:missing: torch.special.airy_ai does not exist
torch.special.airy_ai(&lt;20&gt;)
PyTorch's samples
repro/torch_special_airy_ai_missing_479cd545.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.bessel_j0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.bessel_j0:missing">torch.special.bessel_j0:missing: torch.special.bessel_j0 does not exist
torch.special.bessel_j0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_bessel_j0_missing_9e365b4f.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.bessel_j1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.bessel_j1:missing">torch.special.bessel_j1:missing: torch.special.bessel_j1 does not exist
torch.special.bessel_j1(&lt;20&gt;)
PyTorch's samples
repro/torch_special_bessel_j1_missing_d6ea7745.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.bessel_y0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.bessel_y0:missing">torch.special.bessel_y0:missing: torch.special.bessel_y0 does not exist
torch.special.bessel_y0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_bessel_y0_missing_1cfd3970.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.bessel_y1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.bessel_y1:missing">torch.special.bessel_y1:missing: torch.special.bessel_y1 does not exist
torch.special.bessel_y1(&lt;20&gt;)
PyTorch's samples
repro/torch_special_bessel_y1_missing_b45d3c1a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.chebyshev_polynomial_t" time="0.000">
      <failure type="blocked" message="blocked: torch.special.chebyshev_polynomial_t:missing">torch.special.chebyshev_polynomial_t:missing: torch.special.chebyshev_polynomial_t does not exist
torch.special.chebyshev_polynomial_t(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_chebyshev_polynomial_t_missing_d072e8cc.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.chebyshev_polynomial_u" time="0.000">
      <failure type="blocked" message="blocked: torch.special.chebyshev_polynomial_u:missing">torch.special.chebyshev_polynomial_u:missing: torch.special.chebyshev_polynomial_u does not exist
torch.special.chebyshev_polynomial_u(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_chebyshev_polynomial_u_missing_f0842384.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.chebyshev_polynomial_v" time="0.000">
      <failure type="blocked" message="blocked: torch.special.chebyshev_polynomial_v:missing">torch.special.chebyshev_polynomial_v:missing: torch.special.chebyshev_polynomial_v does not exist
torch.special.chebyshev_polynomial_v(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_chebyshev_polynomial_v_missing_08abefb1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.chebyshev_polynomial_w" time="0.000">
      <failure type="blocked" message="blocked: torch.special.chebyshev_polynomial_w:missing">torch.special.chebyshev_polynomial_w:missing: torch.special.chebyshev_polynomial_w does not exist
torch.special.chebyshev_polynomial_w(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_chebyshev_polynomial_w_missing_69dc5c6b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.entr" time="0.000">
      <failure type="blocked" message="blocked: torch.special.entr:missing">torch.special.entr:missing: torch.special.entr does not exist
torch.special.entr(&lt;20&gt;)
PyTorch's samples
repro/torch_special_entr_missing_b7927a9e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.erfcx" time="0.000">
      <failure type="blocked" message="blocked: torch.special.erfcx:missing">torch.special.erfcx:missing: torch.special.erfcx does not exist
torch.special.erfcx(&lt;20&gt;)
PyTorch's samples
repro/torch_special_erfcx_missing_768e9b5c.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.hermite_polynomial_h" time="0.000">
      <failure type="blocked" message="blocked: torch.special.hermite_polynomial_h:missing">torch.special.hermite_polynomial_h:missing: torch.special.hermite_polynomial_h does not exist
torch.special.hermite_polynomial_h(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_hermite_polynomial_h_missing_19413b27.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.hermite_polynomial_he" time="0.000">
      <failure type="blocked" message="blocked: torch.special.hermite_polynomial_he:missing">torch.special.hermite_polynomial_he:missing: torch.special.hermite_polynomial_he does not exist
torch.special.hermite_polynomial_he(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_hermite_polynomial_he_missing_405dae89.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.i0e" time="0.000">
      <failure type="blocked" message="blocked: torch.special.i0e:missing">torch.special.i0e:missing: torch.special.i0e does not exist
torch.special.i0e(&lt;5&gt;)
PyTorch's samples
repro/torch_special_i0e_missing_42c489af.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.i1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.i1:missing">torch.special.i1:missing: torch.special.i1 does not exist
torch.special.i1(&lt;5&gt;)
PyTorch's samples
repro/torch_special_i1_missing_47677640.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.i1e" time="0.000">
      <failure type="blocked" message="blocked: torch.special.i1e:missing">torch.special.i1e:missing: torch.special.i1e does not exist
torch.special.i1e(&lt;5&gt;)
PyTorch's samples
repro/torch_special_i1e_missing_6ae35163.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.laguerre_polynomial_l" time="0.000">
      <failure type="blocked" message="blocked: torch.special.laguerre_polynomial_l:missing">torch.special.laguerre_polynomial_l:missing: torch.special.laguerre_polynomial_l does not exist
torch.special.laguerre_polynomial_l(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_laguerre_polynomial_l_missing_449793ed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.legendre_polynomial_p" time="0.000">
      <failure type="blocked" message="blocked: torch.special.legendre_polynomial_p:missing">torch.special.legendre_polynomial_p:missing: torch.special.legendre_polynomial_p does not exist
torch.special.legendre_polynomial_p(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_legendre_polynomial_p_missing_96061052.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.log_ndtr" time="0.000">
      <failure type="blocked" message="blocked: torch.special.log_ndtr:missing">torch.special.log_ndtr:missing: torch.special.log_ndtr does not exist
torch.special.log_ndtr(&lt;20&gt;)
PyTorch's samples
repro/torch_special_log_ndtr_missing_71fbdcbe.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.modified_bessel_i0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.modified_bessel_i0:missing">torch.special.modified_bessel_i0:missing: torch.special.modified_bessel_i0 does not exist
torch.special.modified_bessel_i0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_modified_bessel_i0_missing_65145db5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.modified_bessel_i1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.modified_bessel_i1:missing">torch.special.modified_bessel_i1:missing: torch.special.modified_bessel_i1 does not exist
torch.special.modified_bessel_i1(&lt;20&gt;)
PyTorch's samples
repro/torch_special_modified_bessel_i1_missing_dd6dca11.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.modified_bessel_k0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.modified_bessel_k0:missing">torch.special.modified_bessel_k0:missing: torch.special.modified_bessel_k0 does not exist
torch.special.modified_bessel_k0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_modified_bessel_k0_missing_c27e4fed.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.modified_bessel_k1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.modified_bessel_k1:missing">torch.special.modified_bessel_k1:missing: torch.special.modified_bessel_k1 does not exist
torch.special.modified_bessel_k1(&lt;20&gt;)
PyTorch's samples
repro/torch_special_modified_bessel_k1_missing_d85238a4.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.ndtr" time="0.000">
      <failure type="blocked" message="blocked: torch.special.ndtr:missing">torch.special.ndtr:missing: torch.special.ndtr does not exist
torch.special.ndtr(&lt;20&gt;)
PyTorch's samples
repro/torch_special_ndtr_missing_102ec6cb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.ndtri" time="0.000">
      <failure type="blocked" message="blocked: torch.special.ndtri:missing">torch.special.ndtri:missing: torch.special.ndtri does not exist
torch.special.ndtri(&lt;20&gt;)
PyTorch's samples
repro/torch_special_ndtri_missing_d7fcbb8b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.polygamma" time="0.000">
      <failure type="blocked" message="blocked: torch.special.polygamma:missing">torch.special.polygamma:missing: torch.special.polygamma does not exist
torch.special.polygamma(1, &lt;5x5&gt;)
PyTorch's samples
repro/torch_special_polygamma_missing_e910af07.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.scaled_modified_bessel_k0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.scaled_modified_bessel_k0:missing">torch.special.scaled_modified_bessel_k0:missing: torch.special.scaled_modified_bessel_k0 does not exist
torch.special.scaled_modified_bessel_k0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_scaled_modified_bessel_k0_missing_a802782a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.scaled_modified_bessel_k1" time="0.000">
      <failure type="blocked" message="blocked: torch.special.scaled_modified_bessel_k1:missing">torch.special.scaled_modified_bessel_k1:missing: torch.special.scaled_modified_bessel_k1 does not exist
torch.special.scaled_modified_bessel_k1(&lt;20&gt;)
PyTorch's samples
repro/torch_special_scaled_modified_bessel_k1_missing_832c8542.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.shifted_chebyshev_polynomial_t" time="0.000">
      <failure type="blocked" message="blocked: torch.special.shifted_chebyshev_polynomial_t:missing">torch.special.shifted_chebyshev_polynomial_t:missing: torch.special.shifted_chebyshev_polynomial_t does not exist
torch.special.shifted_chebyshev_polynomial_t(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_shifted_chebyshev_polynomial_t_missing_17a20317.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.shifted_chebyshev_polynomial_u" time="0.000">
      <failure type="blocked" message="blocked: torch.special.shifted_chebyshev_polynomial_u:missing">torch.special.shifted_chebyshev_polynomial_u:missing: torch.special.shifted_chebyshev_polynomial_u does not exist
torch.special.shifted_chebyshev_polynomial_u(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_shifted_chebyshev_polynomial_u_missing_d63ad7ce.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.shifted_chebyshev_polynomial_v" time="0.000">
      <failure type="blocked" message="blocked: torch.special.shifted_chebyshev_polynomial_v:missing">torch.special.shifted_chebyshev_polynomial_v:missing: torch.special.shifted_chebyshev_polynomial_v does not exist
torch.special.shifted_chebyshev_polynomial_v(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_shifted_chebyshev_polynomial_v_missing_7014fa65.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.shifted_chebyshev_polynomial_w" time="0.000">
      <failure type="blocked" message="blocked: torch.special.shifted_chebyshev_polynomial_w:missing">torch.special.shifted_chebyshev_polynomial_w:missing: torch.special.shifted_chebyshev_polynomial_w does not exist
torch.special.shifted_chebyshev_polynomial_w(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_shifted_chebyshev_polynomial_w_missing_e0f02247.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.spherical_bessel_j0" time="0.000">
      <failure type="blocked" message="blocked: torch.special.spherical_bessel_j0:missing">torch.special.spherical_bessel_j0:missing: torch.special.spherical_bessel_j0 does not exist
torch.special.spherical_bessel_j0(&lt;20&gt;)
PyTorch's samples
repro/torch_special_spherical_bessel_j0_missing_fce0ca74.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.xlog1py" time="0.000">
      <failure type="blocked" message="blocked: torch.special.xlog1py:missing">torch.special.xlog1py:missing: torch.special.xlog1py does not exist
torch.special.xlog1py(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_xlog1py_missing_c91e180b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.special.zeta" time="0.000">
      <failure type="blocked" message="blocked: torch.special.zeta:missing">torch.special.zeta:missing: torch.special.zeta does not exist
torch.special.zeta(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_special_zeta_missing_5c413f82.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.split" time="0.000" />
    <testcase classname="operators" name="torch.split_with_sizes" time="0.000">
      <failure type="blocked" message="blocked: torch.split_with_sizes:missing">torch.split_with_sizes:missing: torch.split_with_sizes does not exist
torch.split_with_sizes(&lt;5x5x5&gt;, torch.Size([1, 3, 1]))
PyTorch's samples
repro/torch_split_with_sizes_missing_e1111d75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.split_with_sizes_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.split_with_sizes_copy:missing">torch.split_with_sizes_copy:missing: torch.split_with_sizes_copy does not exist
torch.split_with_sizes_copy(&lt;5x5x5&gt;, torch.Size([1, 3, 1]))
PyTorch's samples
repro/torch_split_with_sizes_copy_missing_d71a5995.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sqrt" time="0.000" />
    <testcase classname="operators" name="torch.square" time="0.000" />
    <testcase classname="operators" name="torch.squeeze" time="0.000">
      <failure type="blocked" message="blocked: torch.squeeze:aborts">torch.squeeze:aborts: Check failed: index &lt; tp()-&gt;NumAxes() (0 vs. 0) Shape: () visit index: 0 &gt; num_axes: 0
torch.squeeze(&lt;scalar&gt;, 0)
PyTorch's samples
repro/torch_squeeze_aborts_355f0106.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.squeeze_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.squeeze_copy:missing">torch.squeeze_copy:missing: torch.squeeze_copy does not exist
torch.squeeze_copy(&lt;5x1x5x1&gt;)
PyTorch's samples
repro/torch_squeeze_copy_missing_8a713e83.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.stack" time="0.000">
      <failure type="blocked" message="blocked: torch.stack:aborts:dim">torch.stack:aborts:dim: Check failed: rows &gt; 0 (0 vs. 0) The multiplicative from axis 0 to axis 2 should be greater than 0.
torch.stack([&lt;0x1x0&gt;, &lt;0x1x0&gt;], -1)
PyTorch's samples
repro/torch_stack_aborts_dim_2778d860.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.std" time="0.000">
      <failure type="wrong" message="wrong: torch.std:signature:correction, torch.std:wrong-output:unbiased">torch.std:signature:correction: TypeError: Error: std(): got an unexpected keyword argument 'correction'
torch.std(&lt;5x5x5&gt;, correction=1.3)
PyTorch's samples
repro/torch_std_signature_correction_24e80882.py
torch.std:wrong-output:unbiased: outputs[0]: got float32 of shape (5,), but should be float32 of shape ()
torch.std(&lt;5x5&gt;, True)
PyTorch's samples
repro/torch_std_wrong_output_unbiased_d8706448.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.std_mean" time="0.000">
      <failure type="blocked" message="blocked: torch.std_mean:missing">torch.std_mean:missing: torch.std_mean does not exist
torch.std_mean(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_std_mean_missing_21731d51.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.stft" time="0.000">
      <failure type="wrong" message="wrong: torch.stft:raises, torch.stft:wrong-gradient">torch.stft:raises: RuntimeError: Error: return_complex parameter is not supported at this time
torch.stft(&lt;100&gt;, n_fft=10, return_complex=True)
PyTorch's samples
repro/torch_stft_raises_0c4011e1.py
torch.stft:wrong-gradient: x0.grad: got no gradient
torch.stft(&lt;100&gt;, n_fft=10, return_complex=False)
PyTorch's samples
repro/torch_stft_wrong_gradient_81170e75.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.sub" time="0.000" />
    <testcase classname="operators" name="torch.sum" time="0.000" />
    <testcase classname="operators" name="torch.sum_to_size" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.sum_to_size:missing">torch.Tensor.sum_to_size:missing: torch.Tensor.sum_to_size does not exist
&lt;5&gt;.sum_to_size((1,))
PyTorch's samples
repro/torch_Tensor_sum_to_size_missing_b3118c57.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.svd" time="0.000">
      <failure type="blocked" message="blocked: torch.svd:missing">torch.svd:missing: torch.svd does not exist
torch.svd(&lt;3x3&gt;, some=True)
PyTorch's samples
repro/torch_svd_missing_8bc32427.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.svd_lowrank" time="0.000">
      <failure type="blocked" message="blocked: torch.svd_lowrank:missing">torch.svd_lowrank:missing: torch.svd_lowrank does not exist
torch.svd_lowrank(&lt;3x3&gt;, q=2, M=None)
PyTorch's samples
repro/torch_svd_lowrank_missing_b893ad51.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.t" time="0.000" />
    <testcase classname="operators" name="torch.t_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.t_copy:missing">torch.t_copy:missing: torch.t_copy does not exist
torch.t_copy(&lt;1x2&gt;)
PyTorch's samples
repro/torch_t_copy_missing_b222120a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.take" time="0.000">
      <failure type="blocked" message="blocked: torch.take:missing">torch.take:missing: torch.take does not exist
torch.take(&lt;3x3&gt;, &lt;int64 3&gt;)
PyTorch's samples
repro/torch_take_missing_13435bcd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.take_along_dim" time="0.000">
      <failure type="blocked" message="blocked: torch.take_along_dim:missing">torch.take_along_dim:missing: torch.take_along_dim does not exist
torch.take_along_dim(&lt;5x5&gt;, &lt;int64 5x5&gt;, 0)
PyTorch's samples
repro/torch_take_along_dim_missing_1d572044.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.tan" time="0.000" />
    <testcase classname="operators" name="torch.tanh" time="0.000" />
    <testcase classname="operators" name="torch.tensor_split" time="0.000">
      <failure type="blocked" message="blocked: torch.tensor_split:signature, torch.tensor_split:signature:sections">torch.tensor_split:signature: TypeError: Error: tensor_split(): received an invalid combination of arguments.
torch.tensor_split(&lt;5x5x5&gt;, &lt;int64 3&gt;)
PyTorch's samples
repro/torch_tensor_split_signature_1d9d96b5.py
torch.tensor_split:signature:sections: TypeError: Error: tensor_split(): received an invalid combination of arguments.
torch.tensor_split(&lt;5x5x5&gt;, sections=3)
PyTorch's samples
repro/torch_tensor_split_signature_sections_05e6f5ba.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.tensordot" time="0.000" />
    <testcase classname="operators" name="torch.tile" time="0.000">
      <failure type="blocked" message="blocked: torch.tile:raises">torch.tile:raises: RuntimeError: Error: The expanded size of the tensor (0) must match the existing size (2) at non-singleton dimension 0. Target sizes: (0,). Tensor sizes: (2,)
torch.tile(&lt;2&gt;, (0,))
PyTorch's samples
repro/torch_tile_raises_4af66fdb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.to" time="0.000">
      <failure type="blocked" message="blocked: torch.channels_last:missing, torch.preserve_format:missing">torch.channels_last:missing: torch.channels_last does not exist
&lt;2x3x2x3&gt;.bfloat16(memory_format=torch.channels_last)
PyTorch's samples
repro/torch_channels_last_missing_7ab737e5.py
torch.preserve_format:missing: torch.preserve_format does not exist
&lt;5x5x5x5&gt;.to('cpu', torch.float64, True, True, memory_format=torch.preserve_format)
PyTorch's samples
repro/torch_preserve_format_missing_ea434f55.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.to_sparse" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.to_sparse:missing">torch.Tensor.to_sparse:missing: torch.Tensor.to_sparse does not exist
&lt;5x5&gt;.to_sparse()
PyTorch's samples
repro/torch_Tensor_to_sparse_missing_88edd573.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.topk" time="0.000">
      <failure type="blocked" message="blocked: torch.topk:aborts">torch.topk:aborts: the process was ended by SIGSEGV
torch.topk(&lt;scalar&gt;, 1)
PyTorch's samples
repro/torch_topk_aborts_3c4058f5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.trace" time="0.000">
      <failure type="blocked" message="blocked: torch.trace:missing">torch.trace:missing: torch.trace does not exist
torch.trace(&lt;5x5&gt;)
PyTorch's samples
repro/torch_trace_missing_20626e6e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.transpose" time="0.000">
      <failure type="blocked" message="blocked: torch.transpose:aborts">torch.transpose:aborts: the process was ended by SIGSEGV
torch.transpose(&lt;scalar&gt;, 0, 0)
PyTorch's samples
repro/torch_transpose_aborts_28940578.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.transpose_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.transpose_copy:missing">torch.transpose_copy:missing: torch.transpose_copy does not exist
torch.transpose_copy(&lt;1x2x3&gt;, -1, -2)
PyTorch's samples
repro/torch_transpose_copy_missing_15c786dd.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.trapezoid" time="0.000">
      <failure type="blocked" message="blocked: torch.trapezoid:missing">torch.trapezoid:missing: torch.trapezoid does not exist
torch.trapezoid(&lt;2x3&gt;, &lt;2x3&gt;)
PyTorch's samples
repro/torch_trapezoid_missing_49062b30.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.trapz" time="0.000">
      <failure type="blocked" message="blocked: torch.trapz:missing">torch.trapz:missing: torch.trapz does not exist
torch.trapz(&lt;2x3&gt;, &lt;2x3&gt;)
PyTorch's samples
repro/torch_trapz_missing_7cecf33d.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.triangular_solve" time="0.000">
      <failure type="blocked" message="blocked: torch.triangular_solve:missing">torch.triangular_solve:missing: torch.triangular_solve does not exist
torch.triangular_solve(&lt;5x1&gt;, &lt;5x5&gt;)
PyTorch's samples
repro/torch_triangular_solve_missing_5b096756.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.tril" time="0.000" />
    <testcase classname="operators" name="torch.tril_indices" time="0.000">
      <failure type="blocked" message="blocked: torch.tril_indices:missing">torch.tril_indices:missing: torch.tril_indices does not exist
torch.tril_indices(0, 0, dtype=torch.int64, device='cpu')
PyTorch's samples
repro/torch_tril_indices_missing_a9f5d599.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.triu" time="0.000" />
    <testcase classname="operators" name="torch.triu_indices" time="0.000">
      <failure type="blocked" message="blocked: torch.triu_indices:missing">torch.triu_indices:missing: torch.triu_indices does not exist
torch.triu_indices(0, 0, dtype=torch.int64, device='cpu')
PyTorch's samples
repro/torch_triu_indices_missing_e2af4fea.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.true_divide" time="0.000">
      <failure type="blocked" message="blocked: torch.true_divide:missing">torch.true_divide:missing: torch.true_divide does not exist
torch.true_divide(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_true_divide_missing_3a731b19.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.trunc" time="0.000" />
    <testcase classname="operators" name="torch.unbind" time="0.000" />
    <testcase classname="operators" name="torch.unbind_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.unbind_copy:missing">torch.unbind_copy:missing: torch.unbind_copy does not exist
torch.unbind_copy(&lt;5&gt;, 0)
PyTorch's samples
repro/torch_unbind_copy_missing_c4e260fe.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unflatten" time="0.000">
      <failure type="blocked" message="blocked: torch.unflatten:missing">torch.unflatten:missing: torch.unflatten does not exist
torch.unflatten(&lt;8&gt;, 0, (8,))
PyTorch's samples
repro/torch_unflatten_missing_f0d20c16.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unfold" time="0.000" />
    <testcase classname="operators" name="torch.unfold_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.unfold_copy:missing">torch.unfold_copy:missing: torch.unfold_copy does not exist
torch.unfold_copy(&lt;5x5x5x5&gt;, 0, 3, 1)
PyTorch's samples
repro/torch_unfold_copy_missing_5d5e62e1.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.uniform" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.uniform_:signature:to">torch.Tensor.uniform_:signature:to: TypeError: _uniform() got an unexpected keyword argument 'to'
&lt;10&gt;.uniform_(-100, to=100)
PyTorch's samples
repro/torch_Tensor_uniform_signature_to_951cd375.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unique" time="0.000">
      <failure type="blocked" message="blocked: torch.unique:signature">torch.unique:signature: TypeError: unique_op() got an unexpected keyword argument 'dim'
torch.unique(&lt;5&gt;, sorted=False, return_inverse=False, return_counts=False, dim=None)
PyTorch's samples
repro/torch_unique_signature_ccd58df5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unique_consecutive" time="0.000">
      <failure type="blocked" message="blocked: torch.unique_consecutive:missing">torch.unique_consecutive:missing: torch.unique_consecutive does not exist
torch.unique_consecutive(&lt;5&gt;, return_inverse=False, return_counts=False, dim=None)
PyTorch's samples
repro/torch_unique_consecutive_missing_63198398.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unravel_index" time="0.000">
      <failure type="blocked" message="blocked: torch.unravel_index:missing">torch.unravel_index:missing: torch.unravel_index does not exist
torch.unravel_index(&lt;int64 2x3&gt;, (4, 5))
PyTorch's samples
repro/torch_unravel_index_missing_f6cc081a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unsafe_chunk" time="0.000">
      <failure type="blocked" message="blocked: torch.unsafe_chunk:missing">torch.unsafe_chunk:missing: torch.unsafe_chunk does not exist
torch.unsafe_chunk(&lt;5x5x5&gt;, 2)
PyTorch's samples
repro/torch_unsafe_chunk_missing_02b248da.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unsafe_split" time="0.000">
      <failure type="blocked" message="blocked: torch.unsafe_split:missing">torch.unsafe_split:missing: torch.unsafe_split does not exist
torch.unsafe_split(&lt;5x5x5&gt;, 2)
PyTorch's samples
repro/torch_unsafe_split_missing_35b13477.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.unsqueeze" time="0.000" />
    <testcase classname="operators" name="torch.unsqueeze_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.unsqueeze_copy:missing">torch.unsqueeze_copy:missing: torch.unsqueeze_copy does not exist
torch.unsqueeze_copy(&lt;3x4x5&gt;, 0)
PyTorch's samples
repro/torch_unsqueeze_copy_missing_b9cd21d6.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.var" time="0.000">
      <failure type="wrong" message="wrong: torch.var:raises, torch.var:raises:unbiased, torch.var:signature:correction, torch.var:wrong-output:unbiased">torch.var:raises: IndexError: Error: Dimension out of range (expected to be in range of [-1, 0], but got 1)
torch.var(&lt;5&gt;, dim=0)
PyTorch's samples
repro/torch_var_raises_805507a3.py
torch.var:raises:unbiased: IndexError: Error: Dimension out of range (expected to be in range of [-1, 0], but got 1)
torch.var(&lt;5&gt;, False)
PyTorch's samples
repro/torch_var_raises_unbiased_13632b1f.py
torch.var:signature:correction: TypeError: Error: var(): got an unexpected keyword argument 'correction'
torch.var(&lt;5x5x5&gt;, correction=1.3)
PyTorch's samples
repro/torch_var_signature_correction_f867e58d.py
torch.var:wrong-output:unbiased: outputs[0]: got float32 of shape (5,), but should be float32 of shape ()
torch.var(&lt;5x5&gt;, True)
PyTorch's samples
repro/torch_var_wrong_output_unbiased_7695797b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.var_mean" time="0.000">
      <failure type="blocked" message="blocked: torch.var_mean:missing">torch.var_mean:missing: torch.var_mean does not exist
torch.var_mean(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_var_mean_missing_08c6cf8e.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.vdot" time="0.000">
      <failure type="blocked" message="blocked: torch.vdot:missing">torch.vdot:missing: torch.vdot does not exist
torch.vdot(&lt;5&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_vdot_missing_af495281.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.view" time="0.000">
      <failure type="blocked" message="blocked: torch.Tensor.view:signature:size">torch.Tensor.view:signature:size: TypeError: Error: view(): got an unexpected keyword argument 'size'
&lt;5x5x5&gt;.view(size=(25, 5))
PyTorch's samples
repro/torch_Tensor_view_signature_size_827064e9.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.view_as" time="0.000" />
    <testcase classname="operators" name="torch.view_as_complex" time="0.000">
      <failure type="blocked" message="blocked: torch.view_as_complex:missing">torch.view_as_complex:missing: torch.view_as_complex does not exist
torch.view_as_complex(&lt;5x2&gt;)
PyTorch's samples
repro/torch_view_as_complex_missing_dade101a.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.view_as_real" time="0.000">
      <failure type="blocked" message="blocked: torch.view_as_real:missing">torch.view_as_real:missing: torch.view_as_real does not exist
torch.view_as_real(&lt;complex64 5x5&gt;)
PyTorch's samples
repro/torch_view_as_real_missing_f4bde8c5.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.view_copy" time="0.000">
      <failure type="blocked" message="blocked: torch.view_copy:missing">torch.view_copy:missing: torch.view_copy does not exist
torch.view_copy(&lt;5x5x5&gt;, (25, 5))
PyTorch's samples
repro/torch_view_copy_missing_22275617.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.vsplit" time="0.000">
      <failure type="blocked" message="blocked: torch.vsplit:signature:sections">torch.vsplit:signature:sections: TypeError: Error: vsplit(): received an invalid combination of arguments.
torch.vsplit(&lt;6x5&gt;, sections=2)
PyTorch's samples
repro/torch_vsplit_signature_sections_429722eb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.vstack" time="0.000" />
    <testcase classname="operators" name="torch.where" time="0.000">
      <failure type="blocked" message="blocked: torch.where:signature:other">torch.where:signature:other: TypeError: where_op() got an unexpected keyword argument 'other'
torch.where(&lt;bool 10x10&gt;, &lt;10x10&gt;, other=&lt;10x10&gt;)
PyTorch's samples
repro/torch_where_signature_other_bcde9edb.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.xlogy" time="0.000">
      <failure type="blocked" message="blocked: torch.xlogy:missing">torch.xlogy:missing: torch.xlogy does not exist
torch.xlogy(&lt;5x1&gt;, &lt;5&gt;)
PyTorch's samples
repro/torch_xlogy_missing_6b6c9b10.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.zero_" time="0.000">
      <failure type="wrong" message="wrong: torch.zero_:wrong-gradient">torch.zero_:wrong-gradient: leaf0.grad: off by 1.0e+00, but should be within 2e-04
torch.zero_(&lt;5x5x5&gt;)
PyTorch's samples
repro/torch_zero_wrong_gradient_eb47b03b.py</failure>
    </testcase>
    <testcase classname="operators" name="torch.zeros" time="0.000" />
    <testcase classname="operators" name="torch.zeros_like" time="0.000" />
  </testsuite>
</testsuites>
