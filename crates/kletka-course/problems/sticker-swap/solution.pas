{$mode delphi}
uses Generics.Collections;
var
  a, b: THashSet<longint>;
  n, m, x, i, both: longint;
begin
  a := THashSet<longint>.Create;
  b := THashSet<longint>.Create;
  read(n);
  for i := 1 to n do
  begin
    read(x);
    a.Add(x);
  end;
  read(m);
  for i := 1 to m do
  begin
    read(x);
    b.Add(x);
  end;
  both := 0;
  for x in a do
    if b.Contains(x) then
      both := both + 1;
  writeln(both, ' ', a.Count - both, ' ', b.Count - both);
end.
