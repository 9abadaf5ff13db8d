"""Which GPU would this process use? Asks the driver, and imports no framework."""

import ctypes
import json

NO_DEVICE = 100
CAPABILITY_MAJOR, CAPABILITY_MINOR = 75, 76


def first_card() -> object:
    """The card, or the reason why there is none."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return "this machine has no NVIDIA driver"
    device, major, minor = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    name = ctypes.create_string_buffer(256)
    status = (
        driver.cuInit(0)
        or driver.cuDeviceGet(ctypes.byref(device), 0)
        or driver.cuDeviceGetName(name, len(name), device)
        or driver.cuDeviceGetAttribute(ctypes.byref(major), CAPABILITY_MAJOR, device)
        or driver.cuDeviceGetAttribute(ctypes.byref(minor), CAPABILITY_MINOR, device)
    )
    if status == NO_DEVICE:
        return "the NVIDIA driver sees no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES"
    if status:
        return f"the NVIDIA driver does not start (CUDA error {status}); check nvidia-smi"
    return {"name": name.value.decode(), "capability": major.value * 10 + minor.value}


if __name__ == "__main__":
    print("compat-answer", json.dumps(first_card()))
