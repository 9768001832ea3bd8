#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int h, p, n;
    cin >> h >> p >> n;
    double height = h;
    double path = h;
    for (int i = 1; i < n; i++) {
        height = height * p / 100;
        path += 2 * height;
    }
    cout << fixed << setprecision(6) << path << endl;
}
