#include <iostream>
using namespace std;

int main() {
    int base, count, total;
    cin >> base >> count >> total;
    int least = 0, greatest = 0;
    for (int typed = 1; typed <= 10000; typed++) {
        int a = 0, b = 0;
        for (int x = typed; x > 0; x /= base) {
            a++;
            b += x % base;
        }
        if (a == count && b == total) {
            if (least == 0)
                least = typed;
            greatest = typed;
        }
    }
    cout << least << endl << greatest << endl;
}
