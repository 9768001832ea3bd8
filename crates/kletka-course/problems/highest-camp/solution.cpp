#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int height = 0, best = 0, bestDay = 0;
    for (int day = 1; day <= n; day++) {
        int change;
        cin >> change;
        height += change;
        if (height > best) {
            best = height;
            bestDay = day;
        }
    }
    cout << best << " " << bestDay << endl;
}
