! gfortran vectorises exp without -ffast-math. With the trap for invalid, none of these may stop it.
program traps
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  implicit none
  ! A quiet NaN, the infinities and a subnormal, which Fortran has no literals for.
  real(real64), parameter :: by_bits(4) = transfer([2047 * 2_int64**52 + 2_int64**51, 2047 * 2_int64**52, &
                                                    -2_int64**52, 1_int64], 1d0, 4)
  real(real64), volatile :: special(8) = [by_bits, 1d-40, 1d-200, -720d0, -1d30]
  real(real64), volatile :: kept64(64)
  real(real32), volatile :: kept32(64)
  real(real64) :: x64(64), y64(64)
  real(real32) :: x32(64), y32(64)
  integer :: i

  do i = 1, size(special)
    x64 = 0.5
    x64(6) = special(i)
    x32 = real(x64, real32)
    y64 = exp(x64)
    y32 = exp(x32)
    kept64 = y64
    kept32 = y32
  end do
end program
