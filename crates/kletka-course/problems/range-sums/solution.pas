var
  n, q, i, l, r: longint;
  a: array[0..100000] of longint;
  p, answers: array[0..100000] of int64;
begin
  read(n, q);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    p[i + 1] := p[i] + a[i];
  for i := 0 to q - 1 do
  begin
    read(l, r);
    answers[i] := p[r] - p[l - 1];
  end;
  for i := 0 to q - 1 do
    writeln(answers[i]);
end.
