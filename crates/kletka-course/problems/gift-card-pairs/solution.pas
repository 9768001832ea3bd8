{$mode delphi}
uses Generics.Collections;
var
  seen: TDictionary<longint, longint>;
  n, s, x, i: longint;
  pairs: int64;
begin
  seen := TDictionary<longint, longint>.Create;
  read(n, s);
  pairs := 0;
  for i := 1 to n do
  begin
    read(x);
    if seen.ContainsKey(s - x) then
      pairs := pairs + seen[s - x];
    if not seen.ContainsKey(x) then
      seen.Add(x, 0);
    seen[x] := seen[x] + 1;
  end;
  writeln(pairs);
end.
