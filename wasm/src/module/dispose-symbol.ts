// Safari and older Firefox lack `Symbol.dispose`. Compilers of `using` look for this one in its place.
(Symbol as { dispose: symbol }).dispose ??= Symbol.for("Symbol.dispose");
