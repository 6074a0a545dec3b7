% The nonterminals of library(dcg/basics). They read lists of codes.

eos([], []).
remainder(Rest, Rest, []).
eol(In, Out) :- ( In = [10|Rest] -> Out = Rest ; In = [13, 10|Rest] -> Out = Rest ; eos(In, Out) ).

'$one'(Class, Code, [Code|Rest], Rest) :- nonvar(Code), '$class'(Code, Class).
'$many'(Class, Codes, In, Out) :-
    ( Codes = [Code|More], '$one'(Class, Code, In, Rest) -> '$many'(Class, More, Rest, Out) ; Codes = [], Out = In ).

blank(In, Out) :- '$one'(space, _, In, Out).
blanks(In, Out) :- '$many'(space, _, In, Out).
white(In, Out) :- '$one'(white, _, In, Out).
whites(In, Out) :- '$many'(white, _, In, Out).
nonblank(Code, In, Out) :- '$one'(graph, Code, In, Out).
nonblanks(Codes, In, Out) :- '$many'(graph, Codes, In, Out).
digit(Code, In, Out) :- '$one'(digit, Code, In, Out).
digits(Codes, In, Out) :- '$many'(digit, Codes, In, Out).
blanks_to_nl(In, Out) :- ( eol(In, Rest) -> Out = Rest ; blank(In, Rest), blanks_to_nl(Rest, Out) ).
alpha_to_lower(Lower, In, Out) :- '$one'(alpha, Code, In, Out), '$recase'(Code, Lower, _).
xdigit(Weight, [Code|Rest], Rest) :- code_type(Code, xdigit(Weight)).

string(Codes, In, Out) :- append(Codes, Out, In).
string_without(Ends, Codes, In, Out) :-
    ( string(Ends) -> string_codes(Ends, Stops) ; Stops = Ends ),
    (   In = [Code|Rest], \+ memberchk(Code, Stops) -> Codes = [Code|More], string_without(Stops, More, Rest, Out)
    ;   Codes = [], Out = In
    ).

atom(Atom, In, Out) :- nonvar(Atom), format(codes(Codes), '~w', [Atom]), append(Codes, Out, In).
integer(N, In, Out) :-
    ( integer(N) -> atom(N, In, Out) ; '$signed'(Codes, [], In, Out), number_codes(N, Codes) ).
float(X, In, Out) :- ( float(X) -> atom(X, In, Out) ; number(N, In, Out), X is float(N) ).
number(N, In, Out) :- nonvar(N), !, atom(N, In, Out).
number(N, In, Out) :-
    '$signed'(Codes, Fraction, In, A),
    ( A = [0'.|B], digits([D|Ds], B, C) -> append([0'., D|Ds], Exponent, Fraction) ; C = A, Fraction = Exponent ),
    (   C = [E|F], memberchk(E, [0'e, 0'E]), '$signed'(Power, [], F, G) -> Exponent = [0'e|Power], Out = G
    ;   Exponent = [], Out = C
    ),
    number_codes(N, Codes).
'$signed'(Codes, Tail, In, Out) :-
    ( In = [Sign|Rest], memberchk(Sign, [0'-, 0'+]) -> Codes = [Sign|Unsigned] ; Rest = In, Codes = Unsigned ),
    digits([D|Ds], Rest, Out), append([D|Ds], Tail, Unsigned).
