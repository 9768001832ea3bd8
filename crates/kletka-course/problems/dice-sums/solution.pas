const
  modulus = 1000000007;
var
  ways: array[0..100000] of longint;
  n, s, k: longint;
  total: int64;
begin
  read(n);
  ways[0] := 1;
  for s := 1 to n do
  begin
    total := 0;
    for k := 1 to 6 do
      if k <= s then
        total := total + ways[s - k];
    ways[s] := total mod modulus;
  end;
  writeln(ways[n]);
end.
