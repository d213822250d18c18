# Installs the C libraries, their interfaces and the command: make install PREFIX=/usr/local
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target
BUILT := $(CARGO_TARGET_DIR)/release
SYSTEM := $(shell uname)
SHARED := $(if $(filter Darwin,$(SYSTEM)),dylib,so)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PACKAGING := crates/truexp-c/packaging
STATIC := $(BUILT)/packaged/libtruexp.a
# Repacking takes ELF and GNU binutils.
REPACK := $(if $(filter Linux,$(SYSTEM)),$(PACKAGING)/repack,cp)
INLINE := $(addprefix $(BUILT)/include/truexp,.hpp _inline.h _inline.cuh _inline.metal _inline.wgsl)
CUDA := crates/truexp-gpu/cuda
NVCC ?= nvcc -arch=native
# Those that cuda-speed times. None stands for all, with the published methods.
FUNCTIONS ?=
ROOT := $(DESTDIR)$(PREFIX)

.PHONY: build install cuda-example cuda-speed

build:
	cargo build --release --features gpu

$(BUILT)/libtruexp.a: build ;

$(STATIC): $(BUILT)/libtruexp.a $(PACKAGING)/repack $(PACKAGING)/give_up.c
	mkdir -p "$(@D)"
	$(REPACK) "$<" "$@"

$(BUILT)/include/truexp_inline.%: build
	mkdir -p "$(@D)"
	"$(BUILT)/truexp" emit $(patsubst h,c,$(patsubst cuh,cuda,$*)) >"$@"

$(BUILT)/include/truexp.hpp: build
	mkdir -p "$(@D)"
	"$(BUILT)/truexp" emit cpp >"$@"

install: build $(STATIC) $(INLINE)
	install -d "$(ROOT)/bin" "$(ROOT)/include" "$(ROOT)/lib/pkgconfig" "$(ROOT)/lib/cmake/truexp"
	install "$(BUILT)/truexp" "$(ROOT)/bin"
	install "$(BUILT)/libtruexp.$(SHARED)" "$(BUILT)/libtruexp_libm.$(SHARED)" "$(ROOT)/lib"
	install -m 644 "$(STATIC)" "$(ROOT)/lib"
	install -m 644 include/* $(INLINE) "$(ROOT)/include"
	install -m 644 $(PACKAGING)/truexpConfig.cmake "$(ROOT)/lib/cmake/truexp"
	sed 's/@VERSION@/$(VERSION)/' $(PACKAGING)/truexpConfigVersion.cmake >"$(ROOT)/lib/cmake/truexp/truexpConfigVersion.cmake"
	sed 's/@VERSION@/$(VERSION)/' $(PACKAGING)/truexp.pc >"$(ROOT)/lib/pkgconfig/truexp.pc"

$(BUILT)/cuda-example: $(STATIC) $(BUILT)/include/truexp_inline.cuh
	$(NVCC) -O3 -Iinclude -I"$(BUILT)/include" $(CUDA)/profiles.cu "$(STATIC)" -o "$@"

$(BUILT)/cuda-speed: build
	"$(BUILT)/truexp" emit cuda $(or $(FUNCTIONS),--classic) >"$(BUILT)/classic.cuh"
	sed -nE -f $(CUDA)/emitted.sed "$(BUILT)/classic.cuh" >"$(BUILT)/emitted.inc"
	$(NVCC) -O3 -I"$(BUILT)" $(CUDA)/speed.cu -o "$@"

cuda-example cuda-speed: %: $(BUILT)/%
	"$<"
