uses math;
var
  d: array[0..700, 0..700] of longint;
  a, b: ansistring;
  i, j: longint;
begin
  readln(a);
  readln(b);
  for i := 0 to length(a) do
    for j := 0 to length(b) do
      if (i = 0) or (j = 0) then
        d[i, j] := i + j
      else
        d[i, j] := min(d[i - 1, j - 1] + ord(a[i] <> b[j]),
          min(d[i - 1, j], d[i, j - 1]) + 1);
  writeln(d[length(a), length(b)]);
end.
