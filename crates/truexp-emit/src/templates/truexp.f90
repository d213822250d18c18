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
@DECLARATIONS@
  end interface
end module
