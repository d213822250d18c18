# Gives the targets truexp::truexp, truexp::static, truexp::libm, truexp::headers and
# truexp::no_contraction, and in truexp_FORTRAN_MODULE the source of the Fortran module.
get_filename_component(_truexp_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(truexp_FORTRAN_MODULE "${_truexp_prefix}/include/truexp.f90")

if(NOT TARGET truexp::truexp)
  add_library(truexp::truexp SHARED IMPORTED)
  set_target_properties(truexp::truexp PROPERTIES
    IMPORTED_LOCATION "${_truexp_prefix}/lib/libtruexp${CMAKE_SHARED_LIBRARY_SUFFIX}"
    INTERFACE_INCLUDE_DIRECTORIES "${_truexp_prefix}/include")

  add_library(truexp::static STATIC IMPORTED)
  set_target_properties(truexp::static PROPERTIES
    IMPORTED_LOCATION "${_truexp_prefix}/lib/libtruexp.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_truexp_prefix}/include"
    INTERFACE_LINK_LIBRARIES "pthread;${CMAKE_DL_LIBS};m")

  add_library(truexp::headers INTERFACE IMPORTED)
  set_target_properties(truexp::headers PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_truexp_prefix}/include"
    INTERFACE_LINK_LIBRARIES m)

  # Keeps the compiler from fusing the target's own products and sums.
  add_library(truexp::no_contraction INTERFACE IMPORTED)
  set_target_properties(truexp::no_contraction PROPERTIES INTERFACE_COMPILE_OPTIONS
    "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-ffp-contract=off>;$<$<COMPILE_LANGUAGE:CUDA>:--fmad=false>")

  # The first library to define a name wins, and link options come before every library.
  set(_truexp_libm "${_truexp_prefix}/lib/libtruexp_libm${CMAKE_SHARED_LIBRARY_SUFFIX}")
  if(APPLE)
    set(_truexp_first "${_truexp_libm}")
  else()
    set(_truexp_first "LINKER:--push-state,--no-as-needed,${_truexp_libm},--pop-state")
  endif()
  add_library(truexp::libm SHARED IMPORTED)
  set_target_properties(truexp::libm PROPERTIES
    IMPORTED_LOCATION "${_truexp_libm}"
    INTERFACE_LINK_OPTIONS "${_truexp_first}")
  unset(_truexp_libm)
  unset(_truexp_first)
endif()
unset(_truexp_prefix)
