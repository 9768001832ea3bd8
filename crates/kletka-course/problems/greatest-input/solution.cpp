#include <iostream>
using namespace std;

int main() {
    int d, limit, step, target;
    cin >> d >> limit >> step >> target;
    int best = 0;
    for (int typed = 1; typed <= 5000; typed++) {
        int s = typed / d, n = 1;
        while (s < limit && n <= target) {
            s += step;
            n *= 2;
        }
        if (n == target)
            best = typed;
    }
    cout << best << endl;
}
