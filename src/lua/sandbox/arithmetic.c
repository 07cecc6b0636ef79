#include "lua/sandbox/arithmetic.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Each constant is split so that a whole multiple of its high part is exact. */
static const double HALF_PI_HIGH = 1.57079632673412561417e+00, HALF_PI_LOW = 6.07710050650619224932e-11;
static const double LN2_HIGH = 6.93147180369123816490e-01, LN2_LOW = 1.90821492927058770002e-10;

/* The sine of x plus some quarter turns. */
static double sine(double x, int quarters) {
    if (!__builtin_isfinite(x)) {
        return NAN;
    }
    if (fabs(x) > 1e6) {
        x = fmod(x, 2 * G_PI);
    }
    double turns = floor(x / G_PI_2 + 0.5), rest = x - turns * HALF_PI_HIGH - turns * HALF_PI_LOW, sum = 1;
    unsigned quadrant = (unsigned)((int)turns + quarters);
    bool cosine = quadrant & 1;
    for (int n = cosine ? 20 : 21; n > 1; n -= 2) {
        sum = 1 - sum * rest * rest / (n * (n - 1));
    }
    if (!cosine) {
        sum *= rest;
    }
    return quadrant & 2 ? -sum : sum;
}

double arithmetic_sin(double x) {
    return sine(x, 0);
}

double arithmetic_cos(double x) {
    return sine(x, 1);
}

/* x + x * square / 3 + x * square^2 / 5 and so on, for a square of at most 0.18 either way. */
static double odd_series(double x, double square) {
    double sum = 0;
    for (int n = 43; n > 1; n -= 2) {
        sum = (sum + 1.0 / n) * square;
    }
    return x + x * sum;
}

double arithmetic_atan2(double y, double x) {
    if (__builtin_isnan(x) || __builtin_isnan(y)) {
        return NAN;
    }
    bool steep = fabs(y) > fabs(x);
    double ratio = y == 0 ? 0 : fabs(y) == fabs(x) ? 1 : steep ? fabs(x / y) : fabs(y / x), angle = 0;
    if (ratio > G_SQRT2 - 1) {
        angle = G_PI_4;
        ratio = (ratio - 1) / (ratio + 1);
    }
    angle += odd_series(ratio, -ratio * ratio);
    if (steep) {
        angle = G_PI_2 - angle;
    }
    return copysign(__builtin_signbit(x) ? G_PI - angle : angle, y);
}

double arithmetic_exp(double x) {
    if (__builtin_isnan(x)) {
        return NAN;
    }
    if (fabs(x) > 750) {
        return x > 0 ? INFINITY : 0;
    }
    double twos = floor(x / G_LN2 + 0.5), rest = x - twos * LN2_HIGH - twos * LN2_LOW, sum = 1;
    for (int n = 16; n > 0; n--) {
        sum = 1 + sum * rest / n;
    }
    /* In two steps, so that it is a multiplication that rounds a result near zero, and not ldexp. */
    int half = (int)twos / 2;
    return ldexp(sum, half) * ldexp(1, (int)twos - half);
}

double arithmetic_log(double x) {
    if (x == 0) {
        return -INFINITY;
    }
    if (x < 0 || !__builtin_isfinite(x)) {
        return x > 0 ? x : NAN;
    }
    int twos;
    double fraction = frexp(x, &twos);
    if (fraction < G_SQRT2 / 2) {
        fraction *= 2;
        twos--;
    }
    double ratio = (fraction - 1) / (fraction + 1);
    return twos * LN2_HIGH + (2 * odd_series(ratio, ratio * ratio) + twos * LN2_LOW);
}

double arithmetic_pow(double base, double exponent) {
    bool whole = exponent == floor(exponent);
    if (whole && fabs(exponent) <= 1024) {
        double power = 1;
        for (unsigned bits = (unsigned)fabs(exponent); bits; bits >>= 1) {
            if (bits & 1) {
                power *= base;
            }
            base *= base;
        }
        return exponent >= 0 ? power : power == 0 ? copysign(INFINITY, power) : 1 / power;
    }
    if (base < 0 && !whole) {
        return NAN;
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    double size = fabs(base) == 1 ? 1 : arithmetic_exp(exponent * arithmetic_log(fabs(base)));
    return base < 0 && fabs(fmod(exponent, 2)) == 1 ? -size : size;
}
