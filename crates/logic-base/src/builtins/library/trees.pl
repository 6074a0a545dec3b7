% Keys and values in trees. Programs print these, so they have the shapes that SWI-Prolog gives them.

% An AVL tree: t, or t(Key, Value, Lean, Left, Right). It leans `<` when the left is deeper.
empty_assoc(t).
is_assoc(Tree) :- nonvar(Tree), ( Tree = t -> true ; Tree = t(_, _, _, _, _) ).

get_assoc(Key, Tree, Value) :- must_be(assoc, Tree), '$get'(Tree, Key, Value).
'$get'(t(K, V, _, Left, Right), Key, Value) :- compare(Order, Key, K), '$get'(Order, Key, Value, V, Left, Right).
'$get'(<, Key, Value, _, Left, _) :- '$get'(Left, Key, Value).
'$get'(=, _, Value, Value, _, _).
'$get'(>, Key, Value, _, _, Right) :- '$get'(Right, Key, Value).
get_assoc(Key, Tree, Old, New, Value) :- get_assoc(Key, Tree, Old), put_assoc(Key, Tree, Value, New).

put_assoc(Key, Tree, Value, New) :- must_be(assoc, Tree), '$put'(Tree, Key, Value, Put, _), New = Put.
'$put'(t, Key, Value, t(Key, Value, -, t, t), true).
'$put'(t(K, V, Lean, Left, Right), Key, Value, New, Deeper) :-
    compare(Order, Key, K),
    (   Order = (<) -> '$put'(Left, Key, Value, Side, Grew), '$lean'(Grew, <, t(K, V, Lean, Side, Right), New, Deeper)
    ;   Order = (>) -> '$put'(Right, Key, Value, Side, Grew), '$lean'(Grew, >, t(K, V, Lean, Left, Side), New, Deeper)
    ;   New = t(K, Value, Lean, Left, Right), Deeper = false
    ).
'$lean'(false, _, Tree, Tree, false).
'$lean'(true, Side, t(K, V, Lean, Left, Right), New, Deeper) :-
    (   Lean == (-) -> New = t(K, V, Side, Left, Right), Deeper = true
    ;   Deeper = false,
        ( Lean == Side -> '$rotate'(Side, Left, K, V, Right, New), ! ; New = t(K, V, -, Left, Right) )
    ).
'$rotate'(<, t(J, U, <, A, B), K, V, C, t(J, U, -, A, t(K, V, -, B, C))).
'$rotate'(>, A, J, U, t(K, V, >, B, C), t(K, V, -, t(J, U, -, A, B), C)).
'$rotate'(<, t(J, U, >, A, Middle), K, V, D, New) :- '$lift'(Middle, J, U, A, K, V, D, New).
'$rotate'(>, A, J, U, t(K, V, <, Middle, D), New) :- '$lift'(Middle, J, U, A, K, V, D, New).
'$lift'(t(M, W, Lean, B, C), J, U, A, K, V, D, t(M, W, -, t(J, U, Left, A, B), t(K, V, Right, C, D))) :-
    ( Lean == (>) -> Left = (<) ; Left = (-) ),
    ( Lean == (<) -> Right = (>) ; Right = (-) ).

list_to_assoc(Pairs, Tree) :-
    keysort(Pairs, Sorted),
    ( sort(1, @<, Sorted, Sorted) -> ord_list_to_assoc(Sorted, Tree) ; domain_error(unique_key_pairs, Pairs) ).
ord_list_to_assoc(Pairs, Tree) :- length(Pairs, Size), '$plant'(Size, Pairs, [], _, Planted), Tree = Planted.
'$plant'(0, Rest, Rest, 0, t) :- !.
'$plant'(Size, Pairs, Rest, Depth, t(Key, Value, Lean, Left, Right)) :-
    Before is Size // 2, After is Size - 1 - Before,
    '$plant'(Before, Pairs, [Key-Value|Later], Deep, Left), '$plant'(After, Later, Rest, Shallow, Right),
    Depth is Deep + 1, ( Deep > Shallow -> Lean = (<) ; Lean = (-) ).

assoc_to_list(Tree, Pairs) :- must_be(assoc, Tree), '$in_order'(Tree, Pairs, []).
'$in_order'(t, Pairs, Pairs).
'$in_order'(t(Key, Value, _, Left, Right), Pairs, Rest) :-
    '$in_order'(Left, Pairs, [Key-Value|Later]), '$in_order'(Right, Later, Rest).

assoc_to_keys(Tree, Keys) :- assoc_to_list(Tree, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Tree, Values) :- assoc_to_list(Tree, Pairs), pairs_values(Pairs, Values).
gen_assoc(Key, Tree, Value) :- assoc_to_list(Tree, Pairs), member(Key-Value, Pairs).
min_assoc(t(K, V, _, Left, _), Key, Value) :- ( Left == t -> Key-Value = K-V ; min_assoc(Left, Key, Value) ).
max_assoc(t(K, V, _, _, Right), Key, Value) :- ( Right == t -> Key-Value = K-V ; max_assoc(Right, Key, Value) ).

del_assoc(Key, Tree, Value, New) :- must_be(assoc, Tree), '$drop'(Tree, Key, Value, Dropped, _), New = Dropped.
'$drop'(t(K, V, Lean, Left, Right), Key, Value, New, Lower) :-
    (   Key @< K -> '$drop'(Left, Key, Value, Side, Shrank), '$sag'(Shrank, >, t(K, V, Lean, Side, Right), New, Lower)
    ;   Key @> K -> '$drop'(Right, Key, Value, Side, Shrank), '$sag'(Shrank, <, t(K, V, Lean, Left, Side), New, Lower)
    ;   Value = V,
        (   Left == t -> New = Right, Lower = true
        ;   Right == t -> New = Left, Lower = true
        ;   Lean == (>)
        ->  min_assoc(Right, J, U), '$drop'(Right, J, _, Side, Shrank), '$sag'(Shrank, <, t(J, U, Lean, Left, Side), New, Lower)
        ;   max_assoc(Left, J, U), '$drop'(Left, J, _, Side, Shrank), '$sag'(Shrank, >, t(J, U, Lean, Side, Right), New, Lower)
        )
    ).
'$sag'(false, _, Tree, Tree, false).
'$sag'(true, Side, t(K, V, Lean, Left, Right), New, Lower) :-
    (   Lean == (-) -> New = t(K, V, Side, Left, Right), Lower = false
    ;   Lean \== Side -> New = t(K, V, -, Left, Right), Lower = true
    ;   '$rotate'(Side, Left, K, V, Right, New) -> Lower = true
    ;   '$rotate_level'(Side, Left, K, V, Right, New), Lower = false
    ).
'$rotate_level'(<, t(J, U, -, A, B), K, V, C, t(J, U, >, A, t(K, V, <, B, C))).
'$rotate_level'(>, A, J, U, t(K, V, -, B, C), t(K, V, <, t(J, U, >, A, B), C)).
del_min_assoc(Tree, Key, Value, New) :- min_assoc(Tree, Key, _), del_assoc(Key, Tree, Value, New).
del_max_assoc(Tree, Key, Value, New) :- max_assoc(Tree, Key, _), del_assoc(Key, Tree, Value, New).

% A pairing heap: heap(Root, Size), where a root is nil or t(Item, Priority, Children).
empty_heap(heap(nil, 0)).
singleton_heap(heap(t(Item, Priority, []), 1), Priority, Item).
heap_size(heap(_, Size), Size).
min_of_heap(heap(t(Item, Priority, _), _), Priority, Item).

merge_heaps(heap(A, M), heap(B, N), heap(Root, Size)) :- '$meld'(A, B, Root), Size is M + N.
add_to_heap(Heap, Priority, Item, New) :- singleton_heap(One, Priority, Item), merge_heaps(Heap, One, New).
get_from_heap(heap(t(Item, Priority, Children), Size), Priority, Item, heap(Root, Fewer)) :-
    '$pair_up'(Children, Root), Fewer is Size - 1.
'$meld'(A, B, Root) :-
    (   A = t(X, P, Xs), B = t(Y, Q, Ys) -> ( P @< Q -> Root = t(X, P, [B|Xs]) ; Root = t(Y, Q, [A|Ys]) )
    ;   A == nil -> Root = B
    ;   Root = A
    ).
'$pair_up'([], nil).
'$pair_up'([A|Roots], Root) :-
    ( Roots = [B|Later] -> '$meld'(A, B, Pair), '$pair_up'(Later, Rest), '$meld'(Pair, Rest, Root) ; Root = A ).

list_to_heap(Pairs, Heap) :- '$add_all'(Pairs, heap(nil, 0), Heap).
'$add_all'([], Heap, Heap).
'$add_all'([Priority-Item|Pairs], Heap, New) :- add_to_heap(Heap, Priority, Item, More), '$add_all'(Pairs, More, New).
heap_to_list(Heap, Pairs) :-
    ( get_from_heap(Heap, Priority, Item, Rest) -> Pairs = [Priority-Item|Later], heap_to_list(Rest, Later) ; Pairs = [] ).
