#include <iostream>
#include <cmath>
#include <iomanip>
using namespace std;

int main() {
    int h, m;
    cin >> h >> m;
    double hour_hand = h % 12 * 30 + m / 2.0;
    double minute_hand = m * 6;
    double angle = abs(hour_hand - minute_hand);
    if (angle > 180) {
        angle = 360 - angle;
    }
    cout << fixed << setprecision(6) << angle << endl;
}
