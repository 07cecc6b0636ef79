/* The functions whose last bits differ between C libraries, made from the operations that IEEE 754 fixes. */
#ifndef LUA_SANDBOX_ARITHMETIC_H
#define LUA_SANDBOX_ARITHMETIC_H

double arithmetic_sin(double x);
double arithmetic_cos(double x);
double arithmetic_atan2(double y, double x);
double arithmetic_exp(double x);
double arithmetic_log(double x);
double arithmetic_pow(double base, double exponent);

#endif
