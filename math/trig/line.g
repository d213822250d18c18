// The steps of the tangent s + c * r, whose sum is hi + lo. The hyperbolic functions share them.
#if defined UNFUSED
#define slope given0
product = rnd(slope * r);
heads = rnd(slope * given1);
gap = rnd(s_hi - hi);
lost = rnd(gap + product);
run = rnd(r - given1);
cut = rnd(heads - product);
missed = rnd(cut + rnd(slope * run));
rest = rnd(missed + lost);
slope_lo = rnd(rnd(c_hi - slope) + c_lo);
// By the theorem of Fast2Sum.
#define IS_EXACT_GAP gap - (s_hi - hi) in [0, 0] /\ lost - (gap + product) in [0, 0]
#define HIGH_ERROR (gap - (s_hi - hi)) + (lost - (gap + product)) + (heads - slope * given1) + (cut - (heads - product)) \
  + (rest - (missed + lost)) + (missed - (cut + slope * run)) + slope * (run - (r - given1))
#define SLOPE_ERROR (slope_lo - (c_hi - slope + c_lo))
#else
#ifdef STRIDE
half = rnd(r * -1b-1);
slope = rnd(s_hi * half + c_hi);
slope_gap = rnd(c_hi - slope);
slope_rest = rnd(s_hi * half + slope_gap);
slope_lo = rnd(slope_rest + rnd(s_lo * half + c_lo));
#define IS_EXACT_GAP gap - (s_hi - hi) in [0, 0] /\ slope_gap - (c_hi - slope) in [0, 0]
#define SLOPE_ERROR ((slope_lo - (slope_rest + (s_lo * half + c_lo))) + (slope_rest - (s_hi * half + slope_gap)) \
  + (slope_gap - (c_hi - slope)) + S * (half - r * -1b-1))
#else
#define slope c_hi
#define slope_lo c_lo
#define IS_EXACT_GAP gap - (s_hi - hi) in [0, 0]
#define SLOPE_ERROR 0
#endif
// The gaps are exact by Sterbenz's lemma, which polynomials.sollya checks.
gap = rnd(s_hi - hi);
rest = rnd(slope * r + gap);
#define HIGH_ERROR (gap - (s_hi - hi)) + (rest - (slope * r + gap))
#endif
small = MUL_ADD(slope_lo, r, s_lo);
line_error = hi + lo - LINE;
