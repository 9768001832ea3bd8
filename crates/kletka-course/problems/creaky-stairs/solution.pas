var
  ways: array[0..80] of int64;
  n, i: longint;
  s: string;
begin
  readln(n);
  readln(s);
  ways[0] := 1;
  for i := 1 to n do
    if s[i] = '.' then
    begin
      ways[i] := ways[i - 1];
      if i >= 2 then
        ways[i] := ways[i] + ways[i - 2];
    end;
  writeln(ways[n]);
end.
