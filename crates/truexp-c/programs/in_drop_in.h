/* Tells the drop-in's functions from glibc's. Needs _GNU_SOURCE. */
#include <dlfcn.h>
#include <string.h>

static int is_in_drop_in(void *function) {
    Dl_info place;
    return dladdr(function, &place) && strstr(place.dli_fname, "libtruexp_libm");
}
