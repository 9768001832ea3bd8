#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    cin >> s;
    s += '+';
    int n = s.size();
    int total = 0, number = 0, sign = 1;
    for (int i = 0; i < n; i++) {
        if (s[i] == '+' || s[i] == '-') {
            total += sign * number;
            number = 0;
            if (s[i] == '+') {
                sign = 1;
            } else {
                sign = -1;
            }
        } else {
            number = number * 10 + (s[i] - '0');
        }
    }
    cout << total << endl;
}
