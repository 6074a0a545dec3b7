% Counting, and lists of numbers.

repeat.
repeat :- repeat.

between(Low, High, X) :- var(X), integer(Low), integer(High), !, Low =< High, '$between'(Low, High, X).
between(Low, High, X) :-
    must_be(integer, Low),
    (   ( High == inf ; High == infinite )
    ->  ( var(X) -> '$from'(Low, X) ; must_be(integer, X), X >= Low )
    ;   must_be(integer, High), must_be(integer, X), X >= Low, X =< High
    ).
'$from'(X, X).
'$from'(Low, X) :- Next is Low + 1, '$from'(Next, X).
'$between'(High, High, X) :- !, X = High.
'$between'(X, _, X).
'$between'(Low, High, X) :- Next is Low + 1, '$between'(Next, High, X).

succ(X, Y) :- integer(X), X >= 0, !, Y is X + 1.
succ(X, Y) :-
    (   var(X) -> must_be(nonneg, Y), Y > 0, X is Y - 1
    ;   must_be(nonneg, X), Y is X + 1
    ).

plus(X, Y, Sum) :- ( var(X) -> X is Sum - Y ; var(Y) -> Y is Sum - X ; Sum is X + Y ).
abs(X, Y) :- Y is abs(X).
divmod(X, Y, Quotient, Remainder) :- Quotient is X div Y, Remainder is X mod Y.

numlist(Low, High, List) :- must_be(integer, Low), must_be(integer, High), Low =< High, '$count_up'(Low, High, List).
'$count_up'(Low, High, List) :- Low > High, !, List = [].
'$count_up'(Low, High, [Low|Rest]) :- Next is Low + 1, '$count_up'(Next, High, Rest).

sum_list(Numbers, Sum) :- '$sum'(Numbers, 0, Sum).
sumlist(Numbers, Sum) :- '$sum'(Numbers, 0, Sum).
'$sum'([], Sum, Sum).
'$sum'([X|Xs], SoFar, Sum) :- More is SoFar + X, '$sum'(Xs, More, Sum).

max_list([X|Xs], Max) :- '$max'(Xs, X, Max).
'$max'([], Max, Max).
'$max'([X|Xs], SoFar, Max) :- Best is max(SoFar, X), '$max'(Xs, Best, Max).

min_list([X|Xs], Min) :- '$min'(Xs, X, Min).
'$min'([], Min, Min).
'$min'([X|Xs], SoFar, Min) :- Best is min(SoFar, X), '$min'(Xs, Best, Min).
