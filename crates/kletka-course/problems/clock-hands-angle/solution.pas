var
  h, m: longint;
  hour_hand, minute_hand, angle: double;
begin
  read(h, m);
  hour_hand := h mod 12 * 30 + m / 2;
  minute_hand := m * 6;
  angle := abs(hour_hand - minute_hand);
  if angle > 180 then
    angle := 360 - angle;
  writeln(angle:0:6);
end.
