var
  h, a, b, step, rest: longint;
begin
  read(h, a, b);
  step := a - b;
  rest := h - a;
  writeln((rest + step - 1) div step + 1);
end.
