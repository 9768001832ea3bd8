{$mode delphi}
uses Generics.Collections;
var
  names: array[1..1000] of string;
  votes: TDictionary<string, longint>;
  name, best: string;
  n, count, i: longint;
begin
  votes := TDictionary<string, longint>.Create;
  readln(n);
  count := 0;
  for i := 1 to n do
  begin
    readln(name);
    if not votes.ContainsKey(name) then
    begin
      count := count + 1;
      names[count] := name;
      votes.Add(name, 0);
    end;
    votes[name] := votes[name] + 1;
  end;
  best := names[1];
  for i := 1 to count do
    if votes[names[i]] > votes[best] then
      best := names[i];
  writeln(best, ' ', votes[best]);
end.
