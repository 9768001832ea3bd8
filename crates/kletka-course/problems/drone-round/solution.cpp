#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;

double dist(int ax, int ay, int bx, int by) {
    int dx = bx - ax;
    int dy = by - ay;
    return sqrt(dx * dx + dy * dy);
}

int main() {
    int x1, y1, x2, y2, x3, y3;
    cin >> x1 >> y1 >> x2 >> y2 >> x3 >> y3;
    double total = dist(x1, y1, x2, y2);
    total += dist(x2, y2, x3, y3);
    total += dist(x3, y3, x1, y1);
    cout << fixed << setprecision(6) << total << endl;
}
