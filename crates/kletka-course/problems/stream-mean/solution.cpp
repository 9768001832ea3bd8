#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int total = 0, count = 0;
    int x;
    cin >> x;
    while (x != 0) {
        total += x;
        count++;
        cin >> x;
    }
    double mean = 1.0 * total / count;
    cout << fixed << setprecision(6) << mean << endl;
}
