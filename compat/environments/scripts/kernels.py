"""Do the named framework's own kernels, cuDNN's and cuBLAS's give right numbers on the named device?"""

import importlib
import sys

if __name__ == "__main__":
    sys.path.extend(sys.argv[3:])
    framework, device = importlib.import_module(sys.argv[1]), sys.argv[2]
    if device == "cuda" and not framework.cuda.is_available():
        sys.exit("CUDA is not available to this build")
    image = framework.ones(1, 1, 4, 4).to(device)
    weight = framework.ones(1, 1, 3, 3).to(device).requires_grad_()
    features = framework.nn.functional.conv2d(image * 2, weight).reshape(2, 2)
    loss = framework.matmul(features, features).sum()
    loss.backward()
    # The values are checked because a kernel that never started may only leave its output unwritten.
    got = loss.detach().cpu().numpy().item(), weight.grad.sum().cpu().numpy().item()
    if not (abs(got[0] - 2592) < 10 and abs(got[1] - 5184) < 20):
        sys.exit(f"got the loss and gradient {got}, but they should be (2592, 5184)")
    print("compat-answer", device)
