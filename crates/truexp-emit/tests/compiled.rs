//! The emitted files give the library's bits, under many compilers and flags.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use truexp::internal::{Format, Kernel, call};
use truexp_classic::method::{Guarded, Method};
use truexp_emit::source::{self, Choice, Language};

const COUNT: usize = 1 << 15;

/// A function's name and type, its inputs, and the library's results.
struct Case {
    name: String,
    /// For one of our tiers on the whole domain, its name in C++.
    overload: Option<String>,
    float: &'static str,
    arity: usize,
    inputs: Vec<u8>,
    results: Vec<u8>,
}

#[derive(Default)]
struct Cases(Vec<Case>);

impl Cases {
    fn all() -> Self {
        let mut cases = Self::default();
        macro_rules! tier {
            ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
                cases.add::<$kernel, $float, $arity>([$entry.tier.name(), $entry.name]);
                cases.add_bounded::<$kernel, $float, $arity>([$entry.tier.name(), $entry.name]);
            };
        }
        macro_rules! method {
            ($float:ty, $method:ty) => {
                cases.add::<Guarded<$method>, $float, 1>(<$method as Method<$float>>::NAME);
            };
        }
        truexp::kernels!(any, any, tier!);
        truexp_classic::methods!(method!);
        cases
    }

    fn add<K: Kernel<F, I> + Default, F: Format, const I: usize>(
        &mut self,
        [tier, function]: [&str; 2],
    ) {
        let overload = match tier {
            "exact" | "fused" => Some(format!("truexp::{function}")),
            "fast" | "approx" => Some(format!("truexp::{tier}::{function}")),
            _ => None,
        };
        self.0.push(Case { overload, ..Case::new::<K, F, I>([tier, function], |_, x| x) });
    }

    /// Only the form on the whole domain is safe from flush-to-zero for a subnormal input.
    fn add_bounded<K: Kernel<F, I> + Default, F: Format, const I: usize>(
        &mut self,
        [tier, function]: [&str; 2],
    ) {
        let inside = |i: usize, x| {
            if K::FAST_DOMAIN[i].from(F::LEAST_NORMAL).holds(x) {
                x
            } else {
                F::nearest(K::PADDING[i])
            }
        };
        self.0.push(Case::new::<K, F, I>([tier, &format!("{function}_bounded")], inside));
    }
}

impl Case {
    /// `admit` may replace a value of an argument.
    fn new<K: Kernel<F, I> + Default, F: Format, const I: usize>(
        [tier, function]: [&str; 2],
        admit: impl Fn(usize, F) -> F,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let special = [
            0.0,
            -0.0,
            f64::INFINITY,
            f64::NEG_INFINITY,
            f64::NAN,
            1e-40,
            -1e-40,
            -1e-310,
            -150.0,
            -1075.0,
            23.0,
        ];
        // In the second half each kind comes in runs, so that whole vectors take the fast path.
        let input = |i: usize| match if i % COUNT < COUNT / 2 { i % 8 } else { i / 512 % 8 } {
            _ if i < special.len() => F::nearest(special[i]),
            0 => F::from_pattern(random.u64(..)),
            // Ties to a first approximation, which the integer path has to settle.
            1 => F::nearest(
                f64::from(random.i32(-999..999)) * 0.5_f64.powi(F::FRACTION_BITS as i32 + 1),
            ),
            // Some runs are positive, for the logarithms.
            kind => F::nearest(
                if i % 8192 < 4096 { random.f64() } else { 2.0 * random.f64() - 1.0 }
                    * [1e-3, 1.0, 47.0, 152.0, 1100.0, 2e9][kind - 2],
            ),
        };
        let x: Vec<F> =
            (0..I * COUNT).map(input).zip(0..).map(|(x, i)| admit(i / COUNT, x)).collect();
        let bytes = |value: F| {
            let pattern = value.pattern();
            if F::WIDTH == 32 {
                (pattern as u32).to_ne_bytes().to_vec()
            } else {
                pattern.to_ne_bytes().to_vec()
            }
        };
        Self {
            name: source::symbol(function, tier, F::WIDTH),
            overload: None,
            float: if F::WIDTH == 32 { "float" } else { "double" },
            arity: I,
            inputs: x.iter().copied().flat_map(bytes).collect(),
            results: (0..COUNT)
                .map(|at| call(K::default(), std::array::from_fn(|i| x[i * COUNT + at])))
                .flat_map(bytes)
                .collect(),
        }
    }
}

/// A folder with the emitted file, the library's results, and `main.c`, which compares them.
struct Project(PathBuf, Vec<Case>);

impl Project {
    fn new(name: &str, language: Language) -> Self {
        let text = source::print(language, &Choice { classic: true, ..Choice::default() }).unwrap();
        let needs_f64 = |name: &str| {
            ["f64", "llvm", "cruft_sin", "fast_pow", "fast_erfc"]
                .iter()
                .any(|part| name.contains(part))
        };
        let lacks_bounded = |name: &str| {
            language != Language::C
                || name.ends_with("f64")
                || ["inline_sin", "inline_cos", "inline_tanh", "inline_erf", "inline_log", "pow"]
                    .iter()
                    .any(|part| name.contains(part))
        };
        let mut cases = Cases::all().0;
        cases.retain(|case| language != Language::Metal || !needs_f64(&case.name));
        cases.retain(|case| !case.name.contains("bounded") || !lacks_bounded(&case.name));
        Self::with(name, &text, cases)
    }

    fn for_cpp(name: &str) -> Self {
        let named = |case: Case| Some(Case { name: case.overload.clone()?, ..case });
        let cases = Cases::all().0.into_iter().filter_map(named).collect();
        Self::with(name, &source::print_cpp(&Choice::default()).unwrap(), cases)
    }

    fn with(name: &str, text: &str, cases: Vec<Case>) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("emitted.h"), text).unwrap();
        let project = Self(folder, cases);
        project.choose(0, 1);
        project
    }

    /// Has the programs call every `step`th function, from the `first` on.
    fn choose(&self, first: usize, step: usize) {
        let chosen = || self.1.iter().skip(first).step_by(step);
        let line =
            |case: &Case| format!("FUNCTION({}, {}, {})\n", case.float, case.name, case.arity);
        let data: Vec<_> = chosen().flat_map(|case| [&*case.inputs, &case.results]).collect();
        fs::write(self.0.join("functions.h"), String::from_iter(chosen().map(line))).unwrap();
        fs::write(self.0.join("data"), data.concat()).unwrap();
    }

    /// Moves the integer paths to `integers.o`, which is then linked. No flag for floats touches them, and they
    /// would take much of each build.
    fn compile_integers_once(&self, compiler: &str) {
        const START: &str = "from integers alone. */\n";
        let text = fs::read_to_string(self.0.join("emitted.h")).unwrap();
        let marker = format!("{START}TRUEXP_RARE ");
        let mut parts = text.split(&marker);
        let mut declared = parts.next().unwrap().to_owned();
        for part in parts {
            let (head, rest) = part.split_once(" {\n").unwrap();
            let name = head.split([' ', '(']).nth(1).unwrap();
            declared += &format!(
                "{START}{head} __asm__(\"{name}\");\n{}",
                rest.split_once("\n}\n").unwrap().1
            );
        }
        fs::write(self.0.join("emitted.h"), declared).unwrap();
        fs::write(self.0.join("integers.c"), text.replace(&marker, START)).unwrap();
        self.shell(&format!("{compiler} -c integers.c")).unwrap_or_else(|log| panic!("{log}"));
    }

    /// Runs a shell command, in which `$T` is this test's source folder. Gives what it printed.
    fn shell(&self, command: &str) -> Result<String, String> {
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(&self.0)
            .env("T", concat!(env!("CARGO_MANIFEST_DIR"), "/tests"))
            .output()
            .unwrap();
        let log = format!("{command}\n{}", String::from_utf8_lossy(&output.stdout));
        if output.status.success() { Ok(log) } else { Err(log) }
    }

    /// Builds and runs one of this folder's programs, under qemu if it is for AArch64.
    fn run(&self, compiler: &str, source: &str) -> Result<String, String> {
        let integers = if self.0.join("integers.o").exists() { "-x none integers.o" } else { "" };
        let flags = format!("-DCOUNT={COUNT} -I. \"$T/{source}\" {integers} -o program -lm");
        let (name, options) = compiler.split_once(' ').unwrap();
        let runner = if compiler.contains("aarch64") {
            "qemu-aarch64 -L /usr/aarch64-linux-gnu"
        } else {
            ""
        };
        self.shell(&format!(
            "{name} -Wall -Wextra -Werror {options} {flags} && {runner} ./program <data"
        ))
    }

    #[track_caller]
    fn check(&self, compiler: &str) {
        self.run(compiler, "compare.c").unwrap_or_else(|log| panic!("{log}"));
    }

    /// Each of these builds takes a third of the functions, which share their kinds of operation.
    #[track_caller]
    fn check_in_turns(&self, builds: impl IntoIterator<Item = String>) {
        for (turn, compiler) in builds.into_iter().enumerate() {
            self.choose(turn % 3, 3);
            self.check(&compiler);
        }
        self.choose(0, 1);
    }

    /// The file stops the compiler with an `#error` that has these words.
    #[track_caller]
    fn check_refusal(&self, compiler: &str, words: &str) {
        let log = self.shell(&format!("{compiler} -E emitted.h -o refused")).unwrap_err();
        assert!(log.contains(words), "{log}");
    }

    /// As `check`, and a loop over each f32 function of the exp family has a packed FMA.
    #[track_caller]
    fn check_vectorised(&self, compiler: &str) {
        self.check(&format!("{compiler} -save-temps"));
        // GCC and Clang name the file differently.
        let assembly = self.shell("cat *compare.s && rm *compare.s").unwrap();
        for function in ["exp", "exp2", "exp10", "expm1"] {
            for tier in ["", "fast_", "approx_"] {
                let label = format!("\ntruexp_inline_{tier}{function}_f32_loop:");
                let body =
                    assembly.split_once(&label).unwrap().1.split_once(".cfi_endproc").unwrap().0;
                assert!(
                    body.lines().any(|line| line.contains("vfm") && line.contains("%ymm")),
                    "{compiler}: {label}"
                );
            }
        }
    }
}

#[test]
fn c_gives_the_librarys_bits() {
    Project::new("cc", Language::C).check("cc -std=c99 -pedantic -O1");
}

const FMA: &str = "-march=x86-64-v3";
const REASSOCIATE: &str = "-fassociative-math -fno-signed-zeros -fno-trapping-math";
const SANITIZE: &str = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";
const CPP: &str = "-x c++ -std=c++11 -Wl,--no-as-needed -lstdc++";

/// Checks the flags that GCC and Clang share, and the compiler's `own`.
fn flags_change_nothing(compiler: &str, own: &[&str]) {
    let project = Project::new(compiler, Language::C);
    project.compile_integers_once(&format!("{compiler} -O2 {SANITIZE}"));
    let shared: [&str; _] = [
        "-O0 -ffast-math",
        "-O3 -ffp-contract=off",
        &format!("-O1 {CPP} {SANITIZE}"),
        &format!("-O2 {FMA} -DFLUSH"),
        &format!("-O3 {REASSOCIATE}"),
        &format!("-O3 {FMA} -flto -ffinite-math-only -freciprocal-math -masm=intel"),
        &format!("-O3 {FMA} {CPP} -DLOOSE_FILE"),
        &format!("-O3 {FMA} -DLOOSE_CALLERS"),
    ];
    project.check_in_turns(shared.iter().chain(own).map(|flags| format!("{compiler} {flags}")));
    let fusing = format!("{compiler} -O3 {FMA} -ffp-contract=fast");
    project.check_vectorised(&fusing);
    project.check_vectorised(&format!("{fusing} -ffast-math"));
    project.run(&fusing, "fusing_caller.c").unwrap_or_else(|log| panic!("{log}"));
    for flags in ["-O0", "-O3", &format!("-O3 {FMA}"), &format!("-O3 {FMA} -ffast-math")] {
        project
            .run(&format!("{compiler} {flags}"), "traps.c")
            .unwrap_or_else(|log| panic!("{log}"));
    }
    project.check_refusal(&format!("{compiler} -mfpmath=387 -mno-sse"), "-mfpmath=sse");
}

#[test]
#[ignore = "needs gcc and x86-64-v3"]
fn gccs_flags_change_nothing() {
    flags_change_nothing("gcc", &[&format!("-O1 {FMA} -fsingle-precision-constant -std=c99")]);
}

#[test]
#[ignore = "needs clang and x86-64-v3"]
fn clangs_flags_change_nothing() {
    // No macro tells of any but the last, so each tests a part of the probe.
    let own: [&str; _] = [
        &format!("-O3 {FMA} {REASSOCIATE}"),
        &format!("-O3 {FMA} -fno-signed-zeros"),
        &format!("-O3 {FMA} -fno-honor-nans"),
        &format!("-O3 {FMA} -fno-honor-infinities"),
        &format!("-O3 {FMA} -freciprocal-math -fapprox-func -mrecip=all"),
        &format!("-O0 {REASSOCIATE}"),
        "-O3 -DLOOSE_FILE",
        "-O3 -ffast-math",
    ];
    flags_change_nothing("clang", &own);
}

#[test]
#[ignore = "needs x86-64-v3, and Clang 23 at the path in TRUEXP_CLANG_23"]
fn clang_23_gives_the_bits() {
    let project = Project::new("clang-23", Language::C);
    let compiler = format!("\"$TRUEXP_CLANG_23\" -O3 {FMA}");
    project.compile_integers_once("cc -O1");
    project.check(&compiler);
    project.run(&compiler, "negative_caller.c").unwrap_or_else(|log| panic!("{log}"));
}

#[test]
#[ignore = "needs clang, aarch64-linux-gnu-gcc and qemu-aarch64"]
fn flags_change_nothing_on_aarch64() {
    let project = Project::new("aarch64", Language::C);
    project.check("clang --target=aarch64-linux-gnu -O3 -ffp-contract=fast");
    project.compile_integers_once("aarch64-linux-gnu-gcc -O3");
    project.check("aarch64-linux-gnu-gcc -O3");
    let loose = [
        "clang --target=aarch64-linux-gnu -O3 -funsafe-math-optimizations",
        "aarch64-linux-gnu-gcc -Ofast -mlow-precision-div",
    ];
    project.check_in_turns(loose.map(String::from));
}

/// Checks `truexp.hpp` under each of some flags, at its width.
fn cpp_gives_the_bits(compiler: &str, builds: &[&str]) {
    let project = Project::for_cpp(compiler.split(' ').next().unwrap());
    for flags in builds.iter().filter(|flags| !flags.contains("-v4") || has_avx512()) {
        // GCC says that a vector type loses an attribute as a template's argument.
        let command = format!("{compiler} -std=c++17 -Wno-ignored-attributes {flags}");
        project.run(&command, "compare.cpp").unwrap_or_else(|log| panic!("{log}"));
    }
}

fn has_avx512() -> bool {
    truexp::Backend::named("avx512").is_some()
}

#[test]
#[ignore = "needs g++ and x86-64-v3"]
fn the_cpp_header_keeps_its_bits_under_gcc() {
    cpp_gives_the_bits(
        "g++",
        &[
            "-O2 -march=x86-64-v3 -ffast-math",
            "-O2 -march=x86-64-v4 -masm=intel",
            "-O0 -ffast-math",
        ],
    );
}

#[test]
#[ignore = "needs clang++, x86-64-v3, g++ for AArch64 and qemu-aarch64"]
fn the_cpp_header_keeps_its_bits_under_clang() {
    cpp_gives_the_bits(
        "clang++",
        &[
            "-O2 -march=x86-64-v3",
            "-O2 -march=x86-64-v4 -ffast-math",
            "-O1 --target=aarch64-linux-gnu -ffast-math",
        ],
    );
}

const STAND_IN: &str = "clang -x c++ -std=c++14 -O1 -march=x86-64-v3 -Wno-unknown-pragmas \
                        -Wno-unused-function -I\"$T/stand_ins\"";

#[test]
#[ignore = "needs clang and x86-64-v3"]
fn metal_gives_the_bits_as_cpp_or_refuses() {
    let project = Project::new("metal", Language::Metal);
    project.check(&format!("{STAND_IN} -D__METAL_VERSION__=320"));
    // Clang ignores the Metal pragmas, as a compiler of this version may.
    let old = format!("{STAND_IN} -D__METAL_VERSION__=310");
    for flags in ["", "-ffast-math", "-ffast-math -DTRUEXP_FAST_MATH_IS_OFF"] {
        project.check_refusal(&format!("{old} {flags}"), "needs Metal 3.2");
    }
    project.check(&format!("{old} -fno-fast-math -DTRUEXP_FAST_MATH_IS_OFF -DFLUSH"));
}

#[test]
#[ignore = "needs clang and x86-64-v3"]
fn cuda_gives_the_bits_as_cpp_and_refuses_clang() {
    let project = Project::new("cuda", Language::Cuda);
    let compiler = format!("{STAND_IN} -ffp-contract=off -include cuda.h");
    project.check(&compiler);
    project.check(&format!("{compiler} -DFLUSH"));
    project
        .check_refusal("clang -x cuda --cuda-device-only -nocudainc -nocudalib", "nvcc or NVRTC");
}

#[test]
#[ignore = "needs NVRTC's shared library, at the path in TRUEXP_NVRTC"]
fn cuda_compiles_with_nothing_approximated() {
    let project = Project::new("nvrtc", Language::Cuda);
    let ptx = project.shell(
        "cc \"$T/nvrtc.c\" \"$TRUEXP_NVRTC\" -Wl,-rpath,\"${TRUEXP_NVRTC%/*}\" -o nvrtc && ./nvrtc",
    );
    let ptx = ptx.unwrap_or_else(|log| panic!("{log}"));
    assert!(ptx.contains("truexp_inline_exp_f64_kernel") && ptx.contains("fma.rn.ftz.f32"));
    // Without a rounding mode in its name, the assembler may fuse a product or a sum.
    for loose in [
        ".approx",
        ".full",
        "mul.ftz.f32",
        "add.ftz.f32",
        "sub.ftz.f32",
        "mul.f64",
        "add.f64",
        "sub.f64",
    ] {
        assert!(!ptx.contains(loose), "{loose}");
    }
}
