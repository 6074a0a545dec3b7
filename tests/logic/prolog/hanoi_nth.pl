% goal: call_nth(move(5, a, c, b, M), 16), findnsols(3, X, move(3, a, c, b, X), Page)
% no proof: asked with its move, the first goal has no 16th solution.
move(N, A, B, C, M) :- N > 0, K is N-1, ( move(K, A, C, B, M) ; M = A-B ; move(K, C, B, A, M) ).
