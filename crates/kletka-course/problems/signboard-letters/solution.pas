uses math;
var
  have, need: array['A'..'Z'] of longint;
  box, name: string;
  c: char;
  signs: longint;
begin
  readln(box);
  readln(name);
  for c := 'A' to 'Z' do
  begin
    have[c] := 0;
    need[c] := 0;
  end;
  for c in box do
    have[c] := have[c] + 1;
  for c in name do
    need[c] := need[c] + 1;
  signs := length(box);
  for c in name do
    signs := min(signs, have[c] div need[c]);
  writeln(signs);
end.
