#include <iostream>
using namespace std;

int main() {
    int d, k;
    cin >> d >> k;
    int page = 0;
    while (k >= 0) {
        page++;
        int rest = page;
        while (rest > 0) {
            if (rest % 10 == d) {
                k--;
            }
            rest /= 10;
        }
    }
    cout << page - 1 << endl;
}
