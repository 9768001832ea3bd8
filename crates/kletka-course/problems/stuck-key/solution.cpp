#include <iostream>
using namespace std;

int main() {
    int n, d;
    cin >> n >> d;
    long long result = 0, place = 1;
    while (n > 0) {
        int digit = n % 10;
        if (digit != d) {
            result += digit * place;
            place *= 10;
        }
        n /= 10;
    }
    cout << result << endl;
}
