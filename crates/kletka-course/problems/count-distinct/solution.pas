{$mode delphi}
uses Generics.Collections;
var
  codes: THashSet<longint>;
  n, x, i: longint;
begin
  codes := THashSet<longint>.Create;
  read(n);
  for i := 1 to n do
  begin
    read(x);
    codes.Add(x);
  end;
  writeln(codes.Count);
end.
