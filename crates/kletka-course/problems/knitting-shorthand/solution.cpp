#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    cin >> s;
    s += '.';
    int n = s.size();
    int count = 0;
    for (int i = 0; i < n - 1; i++) {
        count++;
        if (s[i] != s[i + 1]) {
            if (count > 1) {
                cout << count;
            }
            cout << s[i];
            count = 0;
        }
    }
    cout << endl;
}
