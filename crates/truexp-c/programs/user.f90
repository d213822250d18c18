program user
  use truexp
  implicit none
  real(c_double) :: x(50), y(50)
  real(c_float) :: scores(4, 2), weights(4, 2), sine, cosine
  complex(c_double) :: phases(3)

  if (truexp_set_num_threads(2) /= 0) error stop "threads"
  x = 1
  call truexp_exp_f64_array(x, y, size(x, kind=c_size_t))
  if (any(abs(y - 2.718281828459045d0) > 0)) error stop "array"
  if (truexp_exp_directed_f64(1d0, truexp_up) <= truexp_exp_f64(1d0)) error stop "directed"

  call truexp_log_f64_array(y, x, size(x, kind=c_size_t))
  call truexp_pow_f64_scalar_array(10d0, -x, y, size(x, kind=c_size_t))
  if (any(abs(y - 0.1d0) > 0) .or. abs(truexp_pow_f32(2.0, 5.0) - 32) > 0) error stop "log and pow"

  scores = 7
  call truexp_softmax_f32_rows(scores, weights, 2_c_size_t, 4_c_size_t)
  if (any(abs(weights - 0.25) > 0)) error stop "softmax"
  call truexp_sin_cos_f32(0.0, sine, cosine)
  if (abs(sine) + abs(cosine - 1) > 0) error stop "sin_cos"
  call truexp_cexp_f64_array(spread((0d0, 2d0), 1, 3), phases, 3_c_size_t)
  if (any(abs(phases - cmplx(truexp_cos_f64(2d0), truexp_sin_f64(2d0), c_double)) > 0)) error stop "cexp"
end program
