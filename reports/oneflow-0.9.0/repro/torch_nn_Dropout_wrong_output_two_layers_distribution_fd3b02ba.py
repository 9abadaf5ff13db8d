# torch.nn.Dropout(p=0.7)(<1024x4>)
#
# It should be False that two layers draw the same numbers.
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

def given(name, shape, dtype=torch.float32):
    return torch.full(tuple(shape), 0.5).to(dtype).to(DEVICE)

def new():
    module = torch.nn.Dropout(p=0.7)
    return module

def once(module):
    x0 = given('x0', (1024, 4))
    output = module(x0)
    return output.detach().cpu().numpy().tolist()

def draw(module):
    return [once(module) for _ in range(16)]  # One draw could repeat by chance.

first, second = draw(new()), draw(new())

expected, actual = False, first == second
print('two layers draw the same numbers, expected:', expected)
print('two layers draw the same numbers, actual:  ', actual)
raise SystemExit(bool(actual != expected))
