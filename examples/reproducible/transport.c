/* Monte Carlo transport of photons through a slab that scatters and absorbs, with nothing of truexp in it.
 * It prints where the light went, and a hash of every photon's last state. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PHOTONS = 20000 };
static const double THICKNESS = 3, ABSORPTION = 0.15, ANISOTROPY = 0.7, TURN = 6.283185307179586;

/* Uniform in (0, 1), by a linear congruential generator with Knuth's constants. */
static double uniform(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return ((double)(state >> 12) + 0.5) * 0x1p-52;
}

/* The cosine with the slab's normal, after a deflection by Henyey and Greenstein's law. */
static double scatter(double cosine) {
    double g = ANISOTROPY, ratio = (1 - g * g) / (1 - g + 2 * g * uniform());
    double deflection = (1 + g * g - ratio * ratio) / (2 * g);
    double sines = sqrt(fabs((1 - cosine * cosine) * (1 - deflection * deflection)));
    return cosine * deflection + sines * cos(TURN * uniform());
}

static uint64_t hashed(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return ((hash << 5 | hash >> 59) ^ bits) * 0x9e3779b97f4a7c15u;
}

int main(void) {
    double reflected = 0, transmitted = 0, detected = 0;
    uint64_t hash = 0;
    for (int photon = 0; photon < PHOTONS; photon++) {
        /* Energies follow a power law, and the softer photons are absorbed more. */
        double energy = pow(uniform(), -1 / 1.7), depth = 0, cosine = 1, weight = 1;
        for (;; cosine = scatter(cosine)) {
            double step = -log(uniform()), inside = fmin(step, (cosine > 0 ? THICKNESS - depth : depth) / fabs(cosine));
            weight *= exp(-ABSORPTION / energy * inside);
            depth += step * cosine;
            if (inside < step) break;
        }
        *(cosine < 0 ? &reflected : &transmitted) += weight;
        /* The detector behind the slab has a threshold, blurred by its resolution. */
        if (cosine > 0) detected += weight * erfc((2 - energy) / 0.5) / 2;
        hash = hashed(hashed(hashed(hash, weight), cosine), detected);
    }
    printf("reflected %.6f, transmitted %.6f, detected %.6f, hash %016" PRIx64 "\n", reflected / PHOTONS,
           transmitted / PHOTONS, detected / PHOTONS, hash);
}
