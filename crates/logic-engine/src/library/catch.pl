% A throw looks for the choice point of the first clause, and resumes at the second.
'$catch'(Goal, _, _, Exited) :- call(Goal), '$leave_catch'(Exited).
'$catch'(_, Catcher, Recovery, _) :- '$caught'(Catcher), call(Recovery).
