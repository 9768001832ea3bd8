var
  prime: array[0..300000] of boolean;
  n, p, m, count: longint;
begin
  read(n);
  for p := 2 to n do
    prime[p] := true;
  p := 2;
  while p * p <= n do
  begin
    if prime[p] then
    begin
      m := p * p;
      while m <= n do
      begin
        prime[m] := false;
        m := m + p;
      end;
    end;
    p := p + 1;
  end;
  count := 0;
  for p := 2 to n div 2 do
    if prime[p] and prime[n - p] then
      count := count + 1;
  writeln(count);
end.
