"""The floating-point format for training."""

import torch


def select_fastest_precision() -> str:
    if torch.cuda.is_available():
        return "bf16" if torch.cuda.is_bf16_supported(False) else "fp16"
    # bf16 is twice as fast as fp32 on a CPU with AVX512-BF16, and far slower on any other.
    return "bf16" if torch.cpu.get_capabilities().get("avx512_bf16") else "fp32"
