{$mode delphi}
uses Generics.Collections;
var
  seen: THashSet<longint>;
  n, x, i: longint;
begin
  seen := THashSet<longint>.Create;
  read(n);
  for i := 1 to n do
  begin
    read(x);
    if seen.Contains(x) then
      writeln('YES')
    else
      writeln('NO');
    seen.Add(x);
  end;
end.
