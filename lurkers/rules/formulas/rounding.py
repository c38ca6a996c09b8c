"""The host's roundings of a fraction, exactly. The divisor is above zero."""

from math import isqrt


def half_up(number: int, divisor: int) -> int:
    return (2 * number + divisor) // (2 * divisor)


def half_even(number: int, divisor: int) -> int:
    whole, rest = divmod(number, divisor)
    return whole + (2 * rest > divisor or (2 * rest == divisor and whole % 2 == 1))


def rounded_root(number: int, divisor: int = 1) -> int:
    """The square root of the fraction, to the nearest, halves up."""
    return (isqrt(4 * number // divisor) + 1) // 2
