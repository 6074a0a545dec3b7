% Predicates that hold when the goals that they call do. In a proof, those goals are their uses.
% The engine runs these clauses, and the checker reads a control step by them.

once(Goal) :- call(Goal), !.
time(Goal) :- call(Goal).
^(_, Goal) :- call(Goal).

ignore(Goal) :- ( call(Goal) -> true ; true ).

catch(Goal, Catcher, Recovery) :- '$catch'(Goal, Catcher, Recovery, _).
catch_with_backtrace(Goal, Catcher, Recovery) :- '$catch'(Goal, Catcher, Recovery, _).

apply(Closure, Args) :- '$with_args'(Closure, Args, Goal), call(Goal).
assertion(Goal) :- ( call(\+ \+ Goal) -> true ; throw(error(assertion_error(fail, user:Goal), _)) ).
listing(Spec) :- must_be(nonvar, Spec), '$listing'(Spec).

limit(Most, Goal) :- Most > 0, '$tally'(0, Key), call(Goal), '$count'(Key, Count), ( Count >= Most -> ! ; true ).
offset(Skipped, Goal) :- '$tally'(0, Key), call(Goal), '$count'(Key, Count), Count > Skipped.
distinct(Goal) :- distinct(Goal, Goal).
distinct(Witness, Goal) :- '$tally'([], Key), call(Goal), '$unseen'(Key, Witness).

phrase(Body, List) :- phrase(Body, List, []).
phrase(Body, List, Rest) :- '$phrase_goal'(Body, List, Rest, Goal), call(Goal).

maplist(Goal, As) :- '$map'(As, Goal).
maplist(Goal, As, Bs) :- '$map'(As, Bs, Goal).
maplist(Goal, As, Bs, Cs) :- '$map'(As, Bs, Cs, Goal).
maplist(Goal, As, Bs, Cs, Ds) :- '$map'(As, Bs, Cs, Ds, Goal).
maplist(Goal, As, Bs, Cs, Ds, Es) :- '$map'(As, Bs, Cs, Ds, Es, Goal).
maplist(Goal, As, Bs, Cs, Ds, Es, Fs) :- '$map'(As, Bs, Cs, Ds, Es, Fs, Goal).
'$map'([], _).
'$map'([A|As], Goal) :- call(Goal, A), '$map'(As, Goal).
'$map'([], [], _).
'$map'([A|As], [B|Bs], Goal) :- call(Goal, A, B), '$map'(As, Bs, Goal).
'$map'([], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], Goal) :- call(Goal, A, B, C), '$map'(As, Bs, Cs, Goal).
'$map'([], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], Goal) :- call(Goal, A, B, C, D), '$map'(As, Bs, Cs, Ds, Goal).
'$map'([], [], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], Goal) :- call(Goal, A, B, C, D, E), '$map'(As, Bs, Cs, Ds, Es, Goal).
'$map'([], [], [], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], [F|Fs], Goal) :-
    call(Goal, A, B, C, D, E, F), '$map'(As, Bs, Cs, Ds, Es, Fs, Goal).

map_list_to_pairs(Goal, Values, Pairs) :- '$map'(Values, Keys, Goal), pairs_keys_values(Pairs, Keys, Values).

foldl(Goal, As, Start, End) :- '$fold'(As, Goal, Start, End).
foldl(Goal, As, Bs, Start, End) :- '$fold'(As, Bs, Goal, Start, End).
foldl(Goal, As, Bs, Cs, Start, End) :- '$fold'(As, Bs, Cs, Goal, Start, End).
'$fold'([], _, End, End).
'$fold'([A|As], Goal, Start, End) :- call(Goal, A, Start, Next), '$fold'(As, Goal, Next, End).
'$fold'([], [], _, End, End).
'$fold'([A|As], [B|Bs], Goal, Start, End) :- call(Goal, A, B, Start, Next), '$fold'(As, Bs, Goal, Next, End).
'$fold'([], [], [], _, End, End).
'$fold'([A|As], [B|Bs], [C|Cs], Goal, Start, End) :-
    call(Goal, A, B, C, Start, Next), '$fold'(As, Bs, Cs, Goal, Next, End).
foldl(Goal, As, Bs, Cs, Ds, Start, End) :- '$fold'(As, Bs, Cs, Ds, Goal, Start, End).
'$fold'([], [], [], [], _, End, End).
'$fold'([A|As], [B|Bs], [C|Cs], [D|Ds], Goal, Start, End) :-
    call(Goal, A, B, C, D, Start, Next), '$fold'(As, Bs, Cs, Ds, Goal, Next, End).

scanl(Goal, List, Start, [Start|Values]) :- '$scan'(List, Goal, Start, Values).
'$scan'([], _, _, []).
'$scan'([X|Xs], Goal, Last, [Next|Values]) :- call(Goal, X, Last, Next), '$scan'(Xs, Goal, Next, Values).

partition(Goal, List, Less, Equal, Greater) :- '$three_ways'(List, Goal, Less, Equal, Greater).
'$three_ways'([], _, [], [], []).
'$three_ways'([X|Xs], Goal, Less, Equal, Greater) :-
    call(Goal, X, Order),
    (   Order == (<) -> Less = [X|More], '$three_ways'(Xs, Goal, More, Equal, Greater)
    ;   Order == (=) -> Equal = [X|More], '$three_ways'(Xs, Goal, Less, More, Greater)
    ;   must_be(oneof([>]), Order), Greater = [X|More], '$three_ways'(Xs, Goal, Less, Equal, More)
    ).

include(Goal, List, In) :- '$partition'(List, Goal, In, _).
exclude(Goal, List, Out) :- '$partition'(List, Goal, _, Out).
partition(Goal, List, In, Out) :- '$partition'(List, Goal, In, Out).
'$partition'([], _, [], []).
'$partition'([X|Xs], Goal, In, Out) :-
    ( call(Goal, X) -> In = [X|MoreIn], Out = MoreOut ; In = MoreIn, Out = [X|MoreOut] ),
    '$partition'(Xs, Goal, MoreIn, MoreOut).

>>(Ps, Body) :- '$lambda'(Ps, Body, [], Goal), call(Goal).
>>(Ps, Body, A) :- '$lambda'(Ps, Body, [A], Goal), call(Goal).
>>(Ps, Body, A, B) :- '$lambda'(Ps, Body, [A, B], Goal), call(Goal).
>>(Ps, Body, A, B, C) :- '$lambda'(Ps, Body, [A, B, C], Goal), call(Goal).
>>(Ps, Body, A, B, C, D) :- '$lambda'(Ps, Body, [A, B, C, D], Goal), call(Goal).
>>(Ps, Body, A, B, C, D, E) :- '$lambda'(Ps, Body, [A, B, C, D, E], Goal), call(Goal).
>>(Ps, Body, A, B, C, D, E, F) :- '$lambda'(Ps, Body, [A, B, C, D, E, F], Goal), call(Goal).
