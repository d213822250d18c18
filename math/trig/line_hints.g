// The hints for line.g.
line_error -> HIGH_ERROR + (lo - (rest + small)) + (small - (slope_lo * r + s_lo)) + SLOPE_ERROR * r - slip;
slip -> (slip - r * slip_share) + r * slip_share;
#ifdef UNFUSED
gap + product -> (gap - (s_hi - hi)) - (hi - exact_hi);
r - given1 -> -r * r_cut;
heads - product -> (heads - slope * given1) + slope * r * r_cut - (product - slope * r);
c_hi - slope -> -c_hi * c_cut;
#else
slope * r + gap -> (gap - (s_hi - hi)) - (hi - exact_hi);
#endif
#ifdef STRIDE
s_hi * half + slope_gap -> (slope_gap - (c_hi - slope)) - (slope - (s_hi * half + c_hi));
#endif
