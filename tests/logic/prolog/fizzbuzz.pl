:- initialization(main).   % no proof: it halts.
main :- between(1, 15, N), ( N mod 15 =:= 0 -> W = 'FizzBuzz' ; N mod 3 =:= 0 -> W = "Fizz" ; N mod 5 =:= 0 -> W = buzz ; W = N ), print(W), nl, N >= 15, !, halt.
