! truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
! Generated from the library's list of functions. Do not edit. MIT OR Apache-2.0.
!
! truexp.h states the contract. A "row" is a run of consecutive elements, so it is a column of a
! Fortran matrix: for a(m, n), pass n as rows and m as columns.
module truexp
  use, intrinsic :: iso_c_binding, only: c_double, c_float, c_int, c_size_t
  implicit none

  enum, bind(c)
    enumerator :: truexp_nearest = 0, truexp_up, truexp_down, truexp_toward_zero
  end enum

  interface
    integer(c_int) function truexp_set_num_threads(n) bind(c)
      import
      integer(c_int), value :: n
    end function
    integer(c_int) function truexp_get_num_threads() bind(c)
      import
    end function
    ! e^x, correctly rounded.
    pure real(c_float) function truexp_exp_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_exp_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_exp_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_exp_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_exp_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_exp_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! e^x, within 1 ulp.
    pure real(c_float) function truexp_fast_exp_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_exp_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_exp_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_exp_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_exp_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_exp_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 2^x, correctly rounded.
    pure real(c_float) function truexp_exp2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_exp2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_exp2_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_exp2_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 2^x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_exp2_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp2_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_exp2_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp2_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! 2^x, within 1 ulp.
    pure real(c_float) function truexp_fast_exp2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_exp2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_exp2_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_exp2_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 2^x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_exp2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_exp2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 10^x, correctly rounded.
    pure real(c_float) function truexp_exp10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_exp10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_exp10_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_exp10_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 10^x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_exp10_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp10_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_exp10_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_exp10_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! 10^x, within 1 ulp.
    pure real(c_float) function truexp_fast_exp10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_exp10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_exp10_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_exp10_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 10^x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_exp10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_exp10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x - 1, correctly rounded.
    pure real(c_float) function truexp_expm1_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_expm1_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_expm1_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_expm1_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x - 1, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_expm1_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_expm1_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_expm1_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_expm1_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! e^x - 1, within 1 ulp.
    pure real(c_float) function truexp_fast_expm1_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_expm1_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_expm1_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_expm1_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x - 1, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_expm1_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_expm1_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln x, correctly rounded.
    pure real(c_float) function truexp_log_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_log_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_log_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_log_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_log_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_log_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! ln x, within 1 ulp.
    pure real(c_float) function truexp_fast_log_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_log_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_log_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_log_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_log_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_log_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log2 x, correctly rounded.
    pure real(c_float) function truexp_log2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_log2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_log2_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_log2_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log2 x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_log2_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log2_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_log2_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log2_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! log2 x, within 1 ulp.
    pure real(c_float) function truexp_fast_log2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_log2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_log2_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_log2_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log2 x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_log2_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_log2_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log10 x, correctly rounded.
    pure real(c_float) function truexp_log10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_log10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_log10_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_log10_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log10 x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_log10_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log10_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_log10_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log10_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! log10 x, within 1 ulp.
    pure real(c_float) function truexp_fast_log10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_log10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_log10_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_log10_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! log10 x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_log10_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_log10_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln(1 + x), correctly rounded.
    pure real(c_float) function truexp_log1p_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_log1p_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_log1p_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_log1p_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln(1 + x), correctly rounded as `rounding` says.
    pure real(c_float) function truexp_log1p_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log1p_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_log1p_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_log1p_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! ln(1 + x), within 1 ulp.
    pure real(c_float) function truexp_fast_log1p_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_log1p_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_log1p_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_log1p_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln(1 + x), within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_log1p_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_log1p_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! x^y, correctly rounded.
    pure real(c_float) function truexp_pow_f32(x, y) bind(c)
      import
      real(c_float), value :: x
      real(c_float), value :: y
    end function
    pure subroutine truexp_pow_f32_array(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_pow_f32_array_scalar(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), value :: y
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_pow_f32_scalar_array(x, y, out, n) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_pow_f64(x, y) bind(c)
      import
      real(c_double), value :: x
      real(c_double), value :: y
    end function
    pure subroutine truexp_pow_f64_array(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_pow_f64_array_scalar(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), value :: y
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_pow_f64_scalar_array(x, y, out, n) bind(c)
      import
      real(c_double), value :: x
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine

    ! x^y, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_pow_directed_f32(x, y, rounding) bind(c)
      import
      real(c_float), value :: x
      real(c_float), value :: y
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_pow_directed_f32_array(x, y, out, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_pow_directed_f64(x, y, rounding) bind(c)
      import
      real(c_double), value :: x
      real(c_double), value :: y
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_pow_directed_f64_array(x, y, out, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! x^y, within 1 ulp.
    pure real(c_float) function truexp_fast_pow_f32(x, y) bind(c)
      import
      real(c_float), value :: x
      real(c_float), value :: y
    end function
    pure subroutine truexp_fast_pow_f32_array(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_fast_pow_f32_array_scalar(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), value :: y
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_fast_pow_f32_scalar_array(x, y, out, n) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_pow_f64(x, y) bind(c)
      import
      real(c_double), value :: x
      real(c_double), value :: y
    end function
    pure subroutine truexp_fast_pow_f64_array(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_fast_pow_f64_array_scalar(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), value :: y
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_fast_pow_f64_scalar_array(x, y, out, n) bind(c)
      import
      real(c_double), value :: x
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x, correctly rounded.
    pure real(c_float) function truexp_sin_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_sin_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_sin_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_sin_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_sin_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_sin_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_sin_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_sin_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! sin x, within 1 ulp.
    pure real(c_float) function truexp_fast_sin_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_sin_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_sin_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_sin_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_sin_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_sin_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! cos x, correctly rounded.
    pure real(c_float) function truexp_cos_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_cos_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_cos_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_cos_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! cos x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_cos_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_cos_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_cos_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_cos_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! cos x, within 1 ulp.
    pure real(c_float) function truexp_fast_cos_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_cos_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_cos_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_cos_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! cos x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_cos_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_cos_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sinh x, correctly rounded.
    pure real(c_float) function truexp_sinh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_sinh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_sinh_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_sinh_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sinh x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_sinh_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_sinh_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_sinh_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_sinh_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! cosh x, correctly rounded.
    pure real(c_float) function truexp_cosh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_cosh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_cosh_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_cosh_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! cosh x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_cosh_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_cosh_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_cosh_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_cosh_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! tanh x, correctly rounded.
    pure real(c_float) function truexp_tanh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_tanh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_tanh_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_tanh_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! tanh x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_tanh_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_tanh_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_tanh_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_tanh_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! tanh x, within 1 ulp.
    pure real(c_float) function truexp_fast_tanh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_tanh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_fast_tanh_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_fast_tanh_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! tanh x, within a relative 1e-6 plus one least subnormal.
    pure real(c_float) function truexp_approx_tanh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_approx_tanh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! erf x, correctly rounded.
    pure real(c_float) function truexp_erf_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_erf_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_erf_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_erf_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! erf x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_erf_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_erf_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_erf_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_erf_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! erf x, within 1 ulp.
    pure real(c_float) function truexp_fast_erf_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_erf_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 1 - erf x, correctly rounded.
    pure real(c_float) function truexp_erfc_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_erfc_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_erfc_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_erfc_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 1 - erf x, correctly rounded as `rounding` says.
    pure real(c_float) function truexp_erfc_directed_f32(x, rounding) bind(c)
      import
      real(c_float), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_erfc_directed_f32_array(x, y, n, rounding) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine
    pure real(c_double) function truexp_erfc_directed_f64(x, rounding) bind(c)
      import
      real(c_double), value :: x
      integer(c_int), value :: rounding
    end function
    pure subroutine truexp_erfc_directed_f64_array(x, y, n, rounding) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
      integer(c_int), value :: rounding
    end subroutine

    ! 1 - erf x, within 1 ulp.
    pure real(c_float) function truexp_fast_erfc_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_fast_erfc_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^(-x^2/2), within 1 ulp.
    pure real(c_float) function truexp_gaussian_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_gaussian_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_gaussian_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_gaussian_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! 1 / (1 + e^-x), within 3 ulp.
    pure real(c_float) function truexp_sigmoid_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_sigmoid_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_sigmoid_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_sigmoid_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln(1 + e^x), within 2 ulp.
    pure real(c_float) function truexp_softplus_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_softplus_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_softplus_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_softplus_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! x / (1 + e^-x), within 3 ulp.
    pure real(c_float) function truexp_silu_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_silu_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_silu_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_silu_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! x · Φ(x), within 3 ulp.
    pure real(c_float) function truexp_gelu_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_gelu_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_gelu_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_gelu_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! x/2 · (1 + tanh(√(2/π) · (x + 0.044715x³))), within 3 ulp.
    pure real(c_float) function truexp_gelu_tanh_f32(x) bind(c)
      import
      real(c_float), value :: x
    end function
    pure subroutine truexp_gelu_tanh_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_gelu_tanh_f64(x) bind(c)
      import
      real(c_double), value :: x
    end function
    pure subroutine truexp_gelu_tanh_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine

    ! ln(e^x + e^y), within 8 ulp of itself or of its excess over the greater argument.
    pure real(c_float) function truexp_logaddexp_f32(x, y) bind(c)
      import
      real(c_float), value :: x
      real(c_float), value :: y
    end function
    pure subroutine truexp_logaddexp_f32_array(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_logaddexp_f32_array_scalar(x, y, out, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), value :: y
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_logaddexp_f32_scalar_array(x, y, out, n) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(in) :: y(*)
      real(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure real(c_double) function truexp_logaddexp_f64(x, y) bind(c)
      import
      real(c_double), value :: x
      real(c_double), value :: y
    end function
    pure subroutine truexp_logaddexp_f64_array(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_logaddexp_f64_array_scalar(x, y, out, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), value :: y
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_logaddexp_f64_scalar_array(x, y, out, n) bind(c)
      import
      real(c_double), value :: x
      real(c_double), intent(in) :: y(*)
      real(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x and cos x, correctly rounded.
    pure subroutine truexp_sin_cos_f32(x, sine, cosine) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(out) :: sine
      real(c_float), intent(out) :: cosine
    end subroutine
    pure subroutine truexp_sin_cos_f32_array(x, sines, cosines, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: sines(*)
      real(c_float), intent(inout) :: cosines(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_sin_cos_f64(x, sine, cosine) bind(c)
      import
      real(c_double), value :: x
      real(c_double), intent(out) :: sine
      real(c_double), intent(out) :: cosine
    end subroutine
    pure subroutine truexp_sin_cos_f64_array(x, sines, cosines, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: sines(*)
      real(c_double), intent(inout) :: cosines(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x and cos x, within 1 ulp.
    pure subroutine truexp_fast_sin_cos_f32(x, sine, cosine) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(out) :: sine
      real(c_float), intent(out) :: cosine
    end subroutine
    pure subroutine truexp_fast_sin_cos_f32_array(x, sines, cosines, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: sines(*)
      real(c_float), intent(inout) :: cosines(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_fast_sin_cos_f64(x, sine, cosine) bind(c)
      import
      real(c_double), value :: x
      real(c_double), intent(out) :: sine
      real(c_double), intent(out) :: cosine
    end subroutine
    pure subroutine truexp_fast_sin_cos_f64_array(x, sines, cosines, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: sines(*)
      real(c_double), intent(inout) :: cosines(*)
      integer(c_size_t), value :: n
    end subroutine

    ! sin x and cos x, within a relative 1e-6 plus one least subnormal.
    pure subroutine truexp_approx_sin_cos_f32(x, sine, cosine) bind(c)
      import
      real(c_float), value :: x
      real(c_float), intent(out) :: sine
      real(c_float), intent(out) :: cosine
    end subroutine
    pure subroutine truexp_approx_sin_cos_f32_array(x, sines, cosines, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: sines(*)
      real(c_float), intent(inout) :: cosines(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^z, with each part within 2 ulp. An array has n pairs of a real and an imaginary part.
    pure subroutine truexp_cexp_f32(re, im, out_re, out_im) bind(c)
      import
      real(c_float), value :: re
      real(c_float), value :: im
      real(c_float), intent(out) :: out_re
      real(c_float), intent(out) :: out_im
    end subroutine
    pure subroutine truexp_cexp_f32_array(z, out, n) bind(c)
      import
      complex(c_float), intent(in) :: z(*)
      complex(c_float), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_cexp_f64(re, im, out_re, out_im) bind(c)
      import
      real(c_double), value :: re
      real(c_double), value :: im
      real(c_double), intent(out) :: out_re
      real(c_double), intent(out) :: out_im
    end subroutine
    pure subroutine truexp_cexp_f64_array(z, out, n) bind(c)
      import
      complex(c_double), intent(in) :: z(*)
      complex(c_double), intent(inout) :: out(*)
      integer(c_size_t), value :: n
    end subroutine

    ! e^x over the sum of e^x in its row, within 8 ulp.
    pure subroutine truexp_softmax_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_softmax_f32_rows(x, y, rows, columns) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine
    pure subroutine truexp_softmax_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_softmax_f64_rows(x, y, rows, columns) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine

    ! The logarithm of softmax, within 8 ulp.
    pure subroutine truexp_log_softmax_f32_array(x, y, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_log_softmax_f32_rows(x, y, rows, columns) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine
    pure subroutine truexp_log_softmax_f64_array(x, y, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: n
    end subroutine
    pure subroutine truexp_log_softmax_f64_rows(x, y, rows, columns) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine

    ! The logarithm of the sum of e^x. For rows, y has one element for each.
    pure real(c_float) function truexp_logsumexp_f32_array(x, n) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      integer(c_size_t), value :: n
    end function
    pure subroutine truexp_logsumexp_f32_rows(x, y, rows, columns) bind(c)
      import
      real(c_float), intent(in) :: x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine
    pure real(c_double) function truexp_logsumexp_f64_array(x, n) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      integer(c_size_t), value :: n
    end function
    pure subroutine truexp_logsumexp_f64_rows(x, y, rows, columns) bind(c)
      import
      real(c_double), intent(in) :: x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_size_t), value :: rows
      integer(c_size_t), value :: columns
    end subroutine
  end interface
end module
