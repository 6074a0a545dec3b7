% The goals that grammar bodies, closures and lambdas stand for.

% The goal that phrase/3 calls.
'$phrase_goal'(Body, List, Rest, Goal) :-
    must_be(nonvar, Body), '$list_or_unbound'(List), '$list_or_unbound'(Rest),
    (   callable(Body), functor(Body, Name, _), \+ memberchk(Name, [',', ;, '|', ->, *->, \+, {}, !, '[|]'])
    ->  '$with_args'(Body, [List, Rest], Goal)
    ;   '$grammar_goal'(Body, List, Rest, Goal)
    ).
'$list_or_unbound'(List) :- ( ( var(List) ; List == [] ; List = [_|_] ) -> true ; type_error(list, List) ).

'$with_args'(Closure, [], Goal) :- !, Goal = Closure.
'$with_args'(Closure, Extra, Goal) :- Closure =.. Parts, append(Parts, Extra, All), Goal =.. All.

% The goal that a lambda calls. Only the variables before a / are shared with its surroundings.
'$lambda'(Head, Body, Args, Goal) :-
    copy_term(Head-Body, Copy-Called),
    ( nonvar(Head), Head = Free/_ -> Copy = Free/Params ; Params = Copy ),
    must_be(list, Params), '$parameters'(Params, Args, Extra), '$with_args'(Called, Extra, Goal).
'$parameters'([], Extra, Extra).
'$parameters'([Param|Params], Args, Extra) :-
    ( Args = [Arg|Rest] -> Param = Arg, '$parameters'(Params, Rest, Extra) ; domain_error(lambda_parameters, [Param|Params]) ).
