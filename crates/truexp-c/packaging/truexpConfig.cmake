# Gives the targets truexp::truexp, truexp::static and truexp::libm, and in truexp_FORTRAN_MODULE
# the source of the Fortran module.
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

  add_library(truexp::libm SHARED IMPORTED)
  set_target_properties(truexp::libm PROPERTIES
    IMPORTED_LOCATION "${_truexp_prefix}/lib/libtruexp_libm${CMAKE_SHARED_LIBRARY_SUFFIX}")
endif()
unset(_truexp_prefix)
