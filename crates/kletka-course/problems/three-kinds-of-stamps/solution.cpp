#include <iostream>
using namespace std;

int main() {
    int s;
    cin >> s;
    int a, b, c;
    cin >> a >> b >> c;
    int count = 0;
    for (int x = 0; x <= s / a; x++) {
        for (int y = 0; y <= (s - a * x) / b; y++) {
            if ((s - a * x - b * y) % c == 0) {
                count++;
            }
        }
    }
    cout << count << "\n";
}
